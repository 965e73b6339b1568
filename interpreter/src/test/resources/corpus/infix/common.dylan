Module: common

define function show (#rest results) format-out("%=\n", results) end;

define function find (key, #key default = $unsupplied)
  if (supplied?(default)) default else #"none" end
end;
show(find(1), find(1, default: #f), unfound?(element(#(), 0, default: $unfound)));   // => #(#"none", #f, #t)
show(with-output-to-string (out) format(out, "%d!", 1_000) end, #r"\n".size);        // => #("1000!", 2)
show(integer-length(-8), integer-length(2 ^ 70), true?(0), application-arguments()); // => #(3, 71, #t, #[])

assert(1 = 2, "%d is not %d", 1, 2);   // error: 1 is not 2
