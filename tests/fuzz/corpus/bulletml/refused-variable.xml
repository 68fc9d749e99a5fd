<bulletml><action label="top"><wait>$loop.index</wait></action></bulletml>
