;; random stays below its limit, and gives the kind of number that it was given.
(define-method draws (limit) (map-as <list> (method (i) (random limit)) (range from: 0 size: 200)))
(print (sort (remove-duplicates (draws 4))))                               ; => (0 1 2 3)
(print (every? (method (x) (and (instance? x <float>) (<= 0 x) (< x 2.5))) (draws 2.5)))   ; => #t
(print (< (expt 10 29) (apply max (draws (expt 10 30))) (expt 10 30)))     ; => #t
(random 0)
; error: random needs
