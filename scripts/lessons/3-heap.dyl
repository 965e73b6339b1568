;; A heap in a vector: the priority queue behind a simulation, where the earliest
;; event must come out first and a destroyed unit's events must be withdrawn.
;;
;;   dover test scripts/lessons/3-heap.dyl

(define-class <alarm> (<object>)
  (due <real>)
  (owner <object>))

;;; A tree without pointers

;; Slot 0 of the vector counts the alarms, and slots 1 to count hold them. Read as
;; a tree, slot i has the children 2i and 2i + 1:
;;
;;     slot   0  1  2  3  4  5            2
;;     holds  5  2  4  3  9  7          4   3
;;                                     9 7
;;
;; The one rule of a heap is that no alarm is due before its parent. The earliest
;; is therefore in slot 1.

(define-method make-prioq ((capacity <integer>))
  (bind ((queue (make <vector> size: (+ capacity 1) fill: #f)))
    (set! (element queue 0) 0)
    queue))

(define-method prioq-count ((queue <vector>))
  (element queue 0))

(define-method parent-slot ((i <integer>))
  (quotient i 2))

(define-method earlier? ((queue <vector>) (i <integer>) (j <integer>))
  (< (due (element queue i)) (due (element queue j))))

(define-method swap-slots! ((queue <vector>) (i <integer>) (j <integer>))
  (bind ((held (element queue i)))
    (set! (element queue i) (element queue j))
    (set! (element queue j) held)))

;;; Mending the rule

;; When one alarm is out of place, it moves along one path of the tree. A tree of
;; n alarms has about log2 n levels, so either repair is quick.

(define-method rise! ((queue <vector>) (i <integer>))
  (when (and (> i 1) (earlier? queue i (parent-slot i)))
    (swap-slots! queue i (parent-slot i))
    (rise! queue (parent-slot i))))

(define-method sink! ((queue <vector>) (i <integer>))
  (bind-methods ((earliest (best child)
                   (if (and (<= child (prioq-count queue)) (earlier? queue child best))
                       child
                       best)))
    (bind ((best (earliest (earliest i (* 2 i)) (+ (* 2 i) 1))))
      (unless (= best i)
        (swap-slots! queue i best)
        (sink! queue best)))))

;;; In and out

(define-method prioq-insert! ((queue <vector>) (alarm <alarm>))
  (bind ((slot (+ (prioq-count queue) 1)))
    (when (= slot (size queue))
      (error "the queue is full"))
    (set! (element queue slot) alarm)
    (set! (element queue 0) slot)
    (rise! queue slot)))

(define-method extract-min! ((queue <vector>))
  (bind ((count (prioq-count queue)))
    (when (= count 0)
      (error "the queue is empty"))
    (bind ((earliest (element queue 1)))
      (swap-slots! queue 1 count)
      (set! (element queue count) #f)
      (set! (element queue 0) (- count 1))
      (sink! queue 1)
      earliest)))

;; Two helpers for the checks: fill a queue from (due owner) lists, and empty one.

(define-method prioq-of ((entries <list>))
  (bind ((queue (make-prioq (size entries))))
    (for-each ((entry entries)) ()
      (prioq-insert! queue (make <alarm> due: (first entry) owner: (second entry))))
    queue))

(define-method drain! ((queue <vector>))
  (if (= (prioq-count queue) 0)
      '()
      (bind ((alarm (extract-min! queue)))
        (pair (due alarm) (drain! queue)))))

(check-expect (drain! (prioq-of '((9 a) (2 a) (7 a) (4 a) (2 a)))) '(2 2 4 7 9))
(check-error (extract-min! (make-prioq 3)) "the queue is empty")
(check-error (prioq-insert! (make-prioq 0) (make <alarm> due: 1 owner: 'a))
             "the queue is full")

;;; Withdrawing an owner's alarms

;; Deleting alarms one at a time during a scan is a trap: each repair moves other
;; alarms, perhaps into slots that the scan has passed. So first pack the alarms
;; that stay into the front of the vector, then make a heap again by sinking each
;; parent, from the last to the first.
;;
;; Owners are compared with `id?`. Two tanks can be alike in every way, and so `=`,
;; while only one of them has been destroyed.

(define-method prioq-remove! ((queue <vector>) doomed)
  (bind ((kept 0))
    (for-each ((i (range from: 1 size: (prioq-count queue)))) ()
      (bind ((alarm (element queue i)))
        (set! (element queue i) #f)
        (unless (id? (owner alarm) doomed)
          (set! kept (+ kept 1))
          (set! (element queue kept) alarm))))
    (set! (element queue 0) kept)
    (for ((i (parent-slot kept) (- i 1))) ((= i 0) queue)
      (sink! queue i))))

(define *tank* (list 'tank 5))
(define *twin* (list 'tank 5))

(check-expect (= *tank* *twin*) #t)
(check-expect (drain! (prioq-remove! (prioq-of `((1 ,*tank*) (8 ,*twin*) (2 ,*tank*)
                                                 (9 ,*tank*) (3 ,*twin*)))
                                     *tank*))
              '(3 8))
(check-expect (drain! (prioq-remove! (prioq-of '((1 a) (2 a))) 'a)) '())

;; Hand-picked cases miss things. Here the heap must agree with the slow and
;; obvious way, on random entries. check-random gives both sides the same ones.

(define-method random-entries ((count <integer>))
  (map-as <list> (method (i) (list (random 100) (random 3))) (range from: 0 size: count)))

(check-random (drain! (prioq-remove! (prioq-of (random-entries 200)) 0))
              (sort (map first (filter (method (entry) (/= (second entry) 0))
                                       (random-entries 200)))))

;;; Try it

;; 1. Change `id?` to `=` in prioq-remove!. Which check fails, and why?
;; 2. Alarms with the same due time come out in no set order. Make the one that
;;    went in first come out first.
;; 3. Use a <stretchy-vector>, so that the queue is never full.
