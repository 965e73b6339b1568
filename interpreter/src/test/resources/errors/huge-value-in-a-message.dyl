(+ 1 (as <list> (range from: 0 size: 10000)))
