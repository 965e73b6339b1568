;; Stacks and queues: two containers behind one set of generic functions, and how
;; the choice between them changes a search.
;;
;;   dover test scripts/lessons/8-stacks-and-queues.dyl

;; Both answer to put!, take! and empty?. They differ in which item take! returns.

(define-class <agenda> (<object>)
  (front init-value: '()))

(define-method empty? ((agenda <agenda>))
  (null? (front agenda)))

(define-method take! ((agenda <agenda>))
  (when (empty? agenda)
    (error "there is nothing to take"))
  (bind ((item (head (front agenda))))
    (set! (front agenda) (tail (front agenda)))
    item))

;;; A stack: last in, first out

;; Items go on at the front, where they also come off.

(define-class <stack> (<agenda>))

(define-method put! ((stack <stack>) item)
  (set! (front stack) (pair item (front stack))))

;;; A queue: first in, first out

;; Items go on at the back. Walking there each time would make a long queue slow,
;; so the queue keeps hold of its last pair.
;;
;;     front --> [a|*]--> [b|*]--> [c|()]
;;     back  ----------------------^

(define-class <queue> (<agenda>)
  (back init-value: '()))

(define-method put! ((queue <queue>) item)
  (bind ((new (list item)))
    (if (empty? queue)
        (set! (front queue) new)
        (set! (tail (back queue)) new))
    (set! (back queue) new)))

(define-method pass-through ((agenda <agenda>) (items <list>))
  (do (method (item) (put! agenda item)) items)
  (map (method (item) (take! agenda)) items))

(check-expect (pass-through (make <stack>) '(a b c)) '(c b a))
(check-expect (pass-through (make <queue>) '(a b c)) '(a b c))
(check-error (take! (make <queue>)) "there is nothing to take")

;; A queue that has been emptied still has an old pair in `back`. It must not use it.
(check-expect (bind ((queue (make <queue>)))
                (pass-through queue '(a b))
                (pass-through queue '(c d)))
              '(c d))

;;; A stack remembers what is still open

(define-method balanced? ((text <string>))
  (bind ((awaited (make <stack>)))
    (bind-exit (answer)
      (for-each ((c text)) ()
        (case c
          ((#\() (put! awaited #\)))
          ((#\[) (put! awaited #\]))
          ((#\) #\]) (when (or (empty? awaited) (/= c (take! awaited)))
                       (answer #f)))
          (else: #f)))
      (empty? awaited))))

(check-expect (map balanced? '("f(a[1])" "([)]" "(()" ")")) '(#t #f #f #f))

;;; One search, two orders

;; A tree here is a list of a label and then the subtrees. The search keeps the
;; subtrees that it has yet to visit in whatever agenda it is given.

(define-method visit-all ((tree <list>) (waiting <agenda>))
  (put! waiting tree)
  (bind ((seen '()))
    (until (empty? waiting)
      (bind ((node (take! waiting)))
        (set! seen (pair (head node) seen))
        (do (method (child) (put! waiting child)) (tail node))))
    (reverse seen)))

(define *river* '(thames (lea (stort)) (wey (ock) (bourne))))

;; A stack follows one branch to its end first. A queue goes level by level.
(check-expect (visit-all *river* (make <stack>)) '(thames wey bourne ock lea stort))
(check-expect (visit-all *river* (make <queue>)) '(thames lea wey stort ock bourne))

;;; Try it

;; 1. Make a queue out of two stacks. How often is each item moved?
;; 2. Work out (3 4 + 2 *), where operators follow their operands, with a stack.
;; 3. The built-in <deque> serves as both. See `dover doc push-last`.
