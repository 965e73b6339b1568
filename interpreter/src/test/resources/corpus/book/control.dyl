;; Empty bodies and missing branches give #f.
(print (list (begin) (when #t) (unless #f) (bind ()) (cond (#f 1)) (case 1 ((1))) (bind-exit (k))))
; => (#f #f #f #f #f #f #f)
(print (list (cond (#f) (7)) (and) (or) (and 1 2) (or #f 3)))  ; => (7 #t #f 2 3)
(print (list (case #\a ((#\a b) 'first) (else: 'other)) (case 9 ((1) 'one) (#t 'other))))  ; => (first other)

;; select evaluates its candidates in order, and only as far as a match.
(print (select 5 < ((1 9 (error "too far")) 'below) (else: 'above)))  ; => below

;; The steps of for are taken together, and its starts are outside its scope.
(print (for ((a 0 b) (b 1 (+ a b)) (n 0 (+ n 1))) ((= n 10) a)))  ; => 55
(define a 'outer)
(print (for ((a 1 a) (b a b)) (#t b)))                      ; => outer
(print (list (dotimes (i 2)) (dotimes (i -1 'done)) (while #f) (until #t)))  ; => (#f done #f #f)
(print (list (for-each ((x '(1 2))) ((> x 5) x)) (for-each ((x '(1 9))) ((> x 5) x))))  ; => (#f 9)

;; Several values pass through exits, clean-ups and the last place of or.
(define-macro (all form) `(bind ((#rest results ,form)) results))
(print (all (bind-exit (k) (k 1 2) 3)))                     ; => (1 2)
(print (all (unwind-protect (values 1 2) (values 3 4 5))))  ; => (1 2)
(print (list (all (or #f (values 1 2))) (all (or (values 1 2) 3)) (all (values))))  ; => ((1 2) (1) ())
(print (bind ((x y z (values 1 2)) (w #rest more (values 3 4))) (list x y z w more)))  ; => (1 2 #f 3 (4))

;; An exit is good only until its form returns.
((bind-exit (k) k) 1)
; error: exit
