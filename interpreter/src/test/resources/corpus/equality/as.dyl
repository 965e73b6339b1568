(print (list (as <vector> '(1)) (as <list> "ab") (as <string> #(#\a))))  ; => (#(1) (#\a #\b) "a")
(print (list (as <symbol> "Tank") (as <keyword> "tank") (as <string> 'tank) (as <string> tank:)))  ; => (tank tank: "tank" "tank")
(print (list (as <integer> #\a) (as <character> 98) (as <float> 1/2) (as <rational> .5)))  ; => (97 #\b 0.5 1/2)
(define xs (list (list 1)))
(print (list (id? xs (as <list> xs)) (id? xs (shallow-copy xs)) (id? (head xs) (head (shallow-copy xs)))))  ; => (#t #f #t)
(print (list (id? (class-for-copy (range)) <list>) (id? (class-for-copy xs) <list>)))  ; => (#t #t)
(define-class <metres> (<object>) amount)
(define-method as ((class (singleton <metres>)) (n <number>)) (make <metres> amount: n))
(print (amount (as <metres> 3)))                            ; => 3
(as <string> '(1))
; error: character.*1
