Module: control

define function show (x) format-out("%=\n", x) end;

define function sign (n)
  if (n < 0) #"minus" elseif (n = 0) #"none" else #"plus" end
end;
show(map(sign, #(-1, 0, 1)));                        // => #(#"minus", #"none", #"plus")
show(list(unless (#t) 1 end, when (#t) 2 end, begin end));   // => #(#f, 2, #f)

show(case #f => 1; 7 => ; otherwise => 3 end);       // => 7
show(case #f => 1 end);                              // => #f
show(select (3) 1, 2 => "low"; (3, 4) => let x = "mid"; x; otherwise "high" end);  // => "mid"
show(select ("b" by \=) "a" => 1; "b" => ; end);     // => #f

// Steps are taken together, and each pass has variables of its own.
show(for (a = 0 then b, b = 1 then a + b, until: a > 20) finally a end);   // => 21
show(for (i from 10 above 4 by -3, seen = #() then pair(i, seen)) finally seen end);  // => #(7, 10)
define function count-to (limit, step)
  for (i from 0 to limit by step, n from 0) finally n end
end;
show(list(count-to(4, 2), count-to(-4, -2), count-to(-1, 1)));   // => #(3, 3, 0)
show(for (x in #(1, 2, 9, 3), sum = 0 then sum + x, while: x < 5) finally sum end);  // => 3
for (c keyed-by i in "ab", n in range(from: 5)) show(list(i, c, n)) end;
// => #(0, 'a', 5)
// => #(1, 'b', 6)
for (x in #[1, 2] using backward-iteration-protocol) show(x) end;
// => 2
// => 1

// The bound is computed once, and finally does not see the elements.
begin
  let limit = 3;
  let x = #"outer";
  show(for (i from 0 below limit, x in "abcde") limit := 9 finally list(i, x) end);  // => #(3, #"outer")
  while (limit > 5) limit := limit - 1 end;
  until (limit = 7) limit := limit + 1 end;
  show(limit);                                       // => 7
end;

show(iterate loop (n = 100000, sum = 0) if (n = 0) sum else loop(n - 1, sum + 1) end end);  // => 100000

define thread variable *depth* = 0;
show(list(dynamic-bind (*depth* = 1) *depth* end, *depth*));   // => #(1, 0)

select (5) 1 => 2 end;   // error: 5
