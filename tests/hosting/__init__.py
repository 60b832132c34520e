"""The site as a host runs it: real processes, a real proxy, the wheel and the image."""
