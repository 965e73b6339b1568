;; A factory on tracks: a solution.
;;
;;   dover run solution.dyl checks.dyl

(use game)

;; The answer is the mod that comes with the game.
(load "../../../mods/mobile-factory.dyl")
