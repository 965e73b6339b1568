;; Chains: a solution.
;;
;;   dover run solution.dyl checks.dyl

;; Turns a list of at least one item into a chain, without making any pair, and returns it.
(define-method make-chain! ((items <pair>))
  (for ((end items (tail end)))
       ((null? (tail end)) (tail-setter items end)))
  items)

;; The number of pairs in the ring. Items may repeat.
(define-method chain-length ((chain <chain>))
  (bind-methods ((count-from (here seen)
                   (if (id? here chain) seen (count-from (tail here) (+ seen 1)))))
    (count-from (tail chain) 1)))

;; Given: whether two chains agree in their next n items.
(define-method agree? ((a <chain>) (b <chain>) (n <integer>))
  (or (zero? n)
      (and (= (head a) (head b)) (agree? (tail a) (tail b) (- n 1)))))

;; Whether some turn of b is a. Use agree? as it stands.
(define-method chain-equal? ((a <chain>) (b <chain>))
  (bind ((n (chain-length a)))
    (and (= n (chain-length b))
         (for ((turned b (tail turned))
               (turns 0 (+ turns 1)))
              ((or (= turns n) (agree? a turned n)) (< turns n))))))
