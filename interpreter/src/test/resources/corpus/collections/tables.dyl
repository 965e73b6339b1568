;; A table compares keys with = and keeps them in the order of their arrival.
(define t (make <table>))
(set! (element t "b") 1)
(set! (element t '(1 2)) 2)
(set! (element t 3) 3)
(set! (element t "b") 4)
(print (key-sequence t))                                    ; => ("b" (1 2) 3)
(print (list (element t "b") (element t #(1 2)) (element t 3.0)))  ; => (4 2 3)
(print (element t 'absent default: 0))                      ; => 0
(remove-key! t "b")
(set! (element t "b") 5)
(print (list (size t) (key-sequence t) (as <list> t)))      ; => (3 ((1 2) 3 "b") (2 3 5))
(print (list (element (map inc t) 3) (find-key t odd?) (member? 5 t)))  ; => (4 3 #t)

;; Several tables are walked by the keys that they share.
(define u (make <table>))
(set! (element u "b") 10)
(set! (element u 'other) 20)
(print (as <list> (map + t u)))                             ; => (15)
(print (key-sequence (map-into u inc t)))                   ; => ("b" other (1 2) 3)

;; An object table compares with id?.
(define o (make <object-table>))
(define key (list 1))
(set! (element o key) 'found)
(set! (element o (expt 2 70)) 'big)
(print (list (element o key) (element o (list 1) default: #f) (element o (expt 2 70))))  ; => (found #f big)

;; Keys may be removed during a walk.
(define squares (make <table>))
(dotimes (i 100) (set! (element squares i) (* i i)))
(for-each ((square squares)) () (when (> square 4) (remove-key! squares (sqrt square))))
(print (key-sequence squares))                              ; => (0 1 2)
(print (= squares (shallow-copy squares)))                  ; => #t

;; A class with its own = and =hash makes keys.
(define-class <spot> (<object>) (x <integer>))
(define-method binary= ((a <spot>) (b <spot>)) (= (x a) (x b)))
(define-method =hash ((a <spot>)) (modulo (x a) 2))
(define spots (make <table>))
(dotimes (i 4) (set! (element spots (make <spot> x: i)) i))
(set! (element spots (list (make <spot> x: 9))) 'nested)
(print (list (element spots (make <spot> x: 3)) (element spots (list (make <spot> x: 9)))))  ; => (3 nested)
(element t 'absent)
; error: element.*absent
