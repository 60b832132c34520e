// What every game page runs. Collecting the static files joins all that it imports into one file.
import "./input.js";
import "./controls.js";
import "../site/retry.js";
import "../site/settings.js";
