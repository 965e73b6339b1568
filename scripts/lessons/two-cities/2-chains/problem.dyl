;; Chains
;;
;; A chain is a list that has no end, because its last tail is its first pair. Make one,
;; measure one, and tell whether two are the same ring entered at different pairs.
;;
;;   dover test scripts/lessons/two-cities/2-chains

;; Turns a list of at least one item into a chain, without making any pair, and returns it.
(define-method make-chain! ((items <pair>))
  (error "make-chain! is still to do"))

;; The number of pairs in the ring. Items may repeat.
(define-method chain-length ((chain <chain>))
  (error "chain-length is still to do"))

;; Given: whether two chains agree in their next n items.
(define-method agree? ((a <chain>) (b <chain>) (n <integer>))
  (or (zero? n)
      (and (= (head a) (head b)) (agree? (tail a) (tail b) (- n 1)))))

;; Whether some turn of b is a. Use agree? as it stands.
(define-method chain-equal? ((a <chain>) (b <chain>))
  (error "chain-equal? is still to do"))
