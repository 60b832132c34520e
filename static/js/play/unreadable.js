// The host may have put the old key back while this tab was out of view.
document.addEventListener("visibilitychange", () => document.hidden || location.reload());
