;; Laying the dead to rest: a solution.
;;
;;   dover run solution.dyl checks.dyl

(use game)

;; The last event fills the hole. It comes from another branch, so it may belong above the hole
;; as well as below.
(define-method remove-at! ((queue <prioq>) (i <integer>))
  (bind ((count (index queue 0)))
    (set! (index queue i) (index queue count))
    (set! (index queue 0) (- count 1))
    (when (< i count)
      (push-up! queue i)
      (push-down! queue i))))

;; A repair can move an event to an index already passed, so each search starts afresh.
(define prioq-remove!
  (method ((queue <prioq>) unit)
    (bind-methods ((search (i)
                     (cond ((> i (index queue 0)) queue)
                           ((id? (target (index queue i)) unit)
                            (remove-at! queue i)
                            (search 1))
                           (else: (search (+ i 1))))))
      (search 1))))
