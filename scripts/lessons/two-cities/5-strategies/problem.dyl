;; Tanks with a plan
;;
;; Give tanks two strategies, by adding methods and changing none. At each turn the game calls
;; (choose-move plan unit), which returns a neighbouring place, or #f to stay put. Its
;; next-method heads for the enemy, and (step-toward unit place) keeps to legal moves.
;;
;; To play, run  dover run problem.dyl -e "(start-game)"  and type  tank rally 3 3 2
;; or  tank forced-march.
;;
;;   dover test scripts/lessons/two-cities/5-strategies

(use game)

;; Go to the place and wait. Once count tanks are there, all of them head for the enemy for good.
(define-class <rally> (<strategy>)
  (place <place>)
  (count init-keyword: count: init-value: 3))

(define-method choose-move ((plan <rally>) (tank <tank-corps>))
  (next-method))

;; After its usual turn, the tank pays 1 strength for a second one, by tank-move. It does not
;; pay with the last of its strength.
(define-class <forced-march> (<strategy>))

(define-method process-event ((event <move-event>) (tank <tank-corps>))
  (next-method))
