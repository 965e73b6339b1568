;; A generator is walked only as far as is needed.
(define-method naturals () (generator (for ((n 0 (+ n 1))) (#f) (yield n))))
(define-method letters () (generator (yield #\a) (yield #\b)))
(print (map list (letters) (naturals)))                     ; => ((#\a 0) (#\b 1))
(print (any? (method (n) (and (> n 2) n)) (naturals)))      ; => 3
(print (list (as <string> (letters)) (as <vector> (letters))))  ; => ("ab" #(#\a #\b))
(print (reduce list '() (letters)))                         ; => ((() #\a) #\b)
(print (for-each ((n (naturals))) ((= n 5) 'stopped)))      ; => stopped
(print (list (choose (curry id? #\b) (letters)) (reverse (letters))))  ; => ((#\b) (#\b #\a))
