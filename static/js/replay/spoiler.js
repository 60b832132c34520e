// Whether a daily bake is today's goes by the reader's own date, which only the browser knows.
import { localDate } from "../play/date.js";

const spoiler = document.getElementById("spoiler");
spoiler.hidden = spoiler.dataset.day !== localDate();
