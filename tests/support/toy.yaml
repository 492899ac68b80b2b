name: askgate
