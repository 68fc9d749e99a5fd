<bulletml><action label="top"><repeat><times>0</times><action><fire><direction type="aim"/><offset><x>4</x></offset>
<bullet skin="2"><sprite>3</sprite></bullet></fire></action></repeat></action></bulletml>
