(element (vector 'a 'b 'c) (/ 3 2))
