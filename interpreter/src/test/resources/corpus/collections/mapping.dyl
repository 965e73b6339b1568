;; The result is like the first collection, and as long as the shortest.
(print (map * '(1 2 3) #(4 5)))                             ; => (4 10)
(print (map inc #(1 2)))                                    ; => #(2 3)
(print (list (map as-uppercase "abc")))                     ; => ("ABC")
(print (map inc (range size: 3)))                           ; => (1 2 3)
(print (map list '(a b) (range from: 1)))                   ; => ((a 1) (b 2))
(print (map-as <vector> inc '(1 2)))                        ; => #(2 3)
(print (map-into (vector 0 0 0) inc '(1 2)))                ; => #(2 3 0)
(print (map-into (list 10 20) + '(1 2) '(3 4)))             ; => (4 6)
(print (do princ '(1 2)))                                   ; => 12#f

;; any? gives the first true value, and neither looks further than it must.
(print (any? (method (n) (and (> n 4) (* n n))) (range from: 0)))  ; => 25
(print (every? (rcurry < 4) (range from: 0)))               ; => #f
(print (list (any? odd? '()) (every? odd? '())))            ; => (#f #t)
(print (reduce list 'start '(1 2)))                         ; => ((start 1) 2)
(print (reduce1 - #(10 1 2)))                               ; => 7
(print (list (choose odd? #(1 2 3)) (filter even? '(1 2)))) ; => (#(1 3) (2))
(print (choose-by odd? (range from: 0) "abcd"))             ; => bd
(print (list (find-key '(1 2 4) even?) (find-key '(1 2 4) even? skip: 1)))  ; => (1 2)
(print (find-key #(1) even? failure: 'none))                ; => none
(print (replace-elements! (vector 1 3 4 5) odd? - count: 2))  ; => #(-1 -3 4 5)
(print (fill! (vector 1 2 3 4) 0 start: 1 end: 3))          ; => #(1 0 0 4)
(print (list (position '(a b) 'b) (position '(a b) 'z)))    ; => (1 #f)

;; Callbacks run on the heap, so recursion through them goes deep.
(define-method depth (n) (if (= n 0) 0 (+ 1 (head (map depth (list (- n 1)))))))
(print (depth 50000))                                       ; => 50000
(reduce1 + '())
; error: reduce1.*empty
