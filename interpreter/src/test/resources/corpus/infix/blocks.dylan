Module: blocks

define function say (text) format-out("%s\n", text) end;

begin
  let (a, b) = block () values(1, 2) afterwards say("after") cleanup say("clean") end;
  // => after
  // => clean
  say(a + b);                                        // => 3
end;

say(block (leave) leave("left"); "stayed" afterwards say("skipped") cleanup say("clean") end);
// => clean
// => left

define class <spill> (<error>)
  constant slot litres, required-init-keyword: litres:;
end;

define function mop (amount)
  block ()
    error(make(<spill>, litres: amount))
  exception (spill :: <spill>, test: method (spill) spill.litres < 2 end)
    "a cloth"
  exception (<error>)
    "a bucket"
  end
end;
say(mop(1));                                         // => a cloth
say(mop(5));                                         // => a bucket

// A handler runs before anything is unwound, and may decline.
begin
  let handler <warning> = method (warning, next) "outer" end;
  let handler (<warning>, test: always(#t)) = method (warning, next) concatenate(next(), "!") end;
  say(signal("careful: %d", 1));                     // => outer!
end;
