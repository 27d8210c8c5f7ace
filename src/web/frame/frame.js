// Tells the page round the player which line to light in its editor.
addEventListener("lit", (event) => parent.postMessage({ line: event.detail }, "*"));
