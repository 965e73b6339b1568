Module: operators

define function show (#rest results)
  format-out("%s\n", join(results, " ", key: curry(format-to-string, "%=")))
end;

show(1 + 2 * 3 - 4, 10 - 3 - 2, 2 * 3 ^ 2, 7 / 2);   // => 3 5 18 7/2
show(2 ^ 2 ^ 3, - 3 ^ 2, -3.abs, 5 -1);              // => 256 9 3 4
show(#f & #f | 1, 1 | #f & #f, ~ 1 = #f);            // => 1 #f #t
show(1 ~= 1.0, "a" = "a", list(1) ~== list(1));      // => #f #t #t
show(map(\~, #(1, #f)), \==(a:, #"A"), \~==(1, 2));  // => #(#f, #t) #t #t
show(#(1, 2 . 3), #['x', "s", k:], #x1f, 1.5d2);     // => #(1, 2 . 3) #['x', "s", #"k"] 31 150.0

// The forms of prefix Dylan are ordinary names here.
define function call-them (bind, set!)
  let and = bind(1);
  let id? = 0;
  if (and == 2) and := set!(and) end
end;
show(call-them(inc, negative), cond(4));             // => -2 8
define function cond (x) 2 * x end;

begin
  let grid = make(<array>, dimensions: #(2, 2), fill: 0);
  let cell = pair(0, 0);
  show(cell.head := grid[1, 0] := 5, cell, grid[1, 0]);   // => 5 #(5 . 0) 5
  show(1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 - 20 * 1);  // => -2
end;

// A keyword and a symbol are the same, even when a method collects them.
show(list(size: 1).first == #"size");                // => #t
