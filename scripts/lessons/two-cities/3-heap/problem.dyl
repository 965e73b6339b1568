;; Laying the dead to rest
;;
;; When a unit is destroyed, the game calls prioq-remove! to cancel its events. The one below
;; cancels nothing, and the game really uses it, so dead units get up and march on. Mend it.
;;
;; (index queue 0) is the number of events, and they are at 1 and onward, with the children
;; of i at 2i and 2i + 1. You can set! any of these. (push-up! queue i) and (push-down! queue i)
;; move one misplaced event to where it belongs. Two tanks may be alike in every way and still
;; be two tanks.
;;
;;   dover test scripts/lessons/two-cities/3-heap

(use game)

(define prioq-remove!
  (method ((queue <prioq>) unit)
    'to-do))
