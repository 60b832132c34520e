"""One file for each habit. To add one, write its file and list it in `plan.PLAN`."""
