;; The checks of this problem. They are loaded after the answer.
;;
;;   dover run problem.dyl checks.dyl

(define (ring #rest items) (make-chain! (copy-sequence items)))

(check-expect (bind ((items (list 'a 'b)))
                (list (id? (make-chain! items) items) (id? (tail (tail items)) items)))
              '(#t #t))

(check-expect (chain-length (ring 'only)) 1)
(check-expect (chain-length (ring 1 2 1 2 1 2)) 6)

(check-expect (chain-equal? (ring 'n 'e 's 'w) (ring 'w 'n 'e 's)) #t)
(check-expect (chain-equal? (ring 0 0 1) (ring 0 1 0)) #t)
(check-expect (chain-equal? (ring 'n 'e 's) (ring 's 'e 'n)) #f)
(check-expect (chain-equal? (ring 7) (ring 7 7)) #f)
