"""The server's half of the board workshop. The draft lives in the browser, which sends it whole."""
