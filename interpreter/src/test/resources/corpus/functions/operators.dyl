(print (list (apply + 1 2 #(3 4)) (apply list '()) (identity 'x) (not 0) (not #f)))  ; => (10 () x #f #t)
(print (list ((compose list inc *) 2 3) ((compose -) 2)))   ; => ((7) -2)
(print (list ((curry - 10) 1) ((rcurry - 10) 1) ((always 'k) 1 2) ((complement odd?) 2)))  ; => (9 -9 k #t)
(print (list ((disjoin odd? inc) 2) ((disjoin odd? zero?) 2)))      ; => (3 #f)
(print (list ((conjoin even? inc) 2) ((conjoin odd? error) 2)))     ; => (3 #f)
(print (bind ((q r ((curry floor/ 7) 2))) (list q r)))      ; => (3 1)

;; Functions built on each other use no Java stack.
(print ((reduce (method (f n) (compose inc f)) identity (range size: 50000)) 0))  ; => 50000
(print ((reduce (method (f n) (curry f)) identity (range size: 50000)) 'deep))    ; => deep
(apply + 1 2)
; error: apply.*2
