<?xml version="1.0"?>
<bulletml type="horizontal">
<action label="top"><repeat><times>3 + $rank</times><action>
<fireRef label="shot"><param>$rand * 20</param></fireRef><wait>1</wait></action></repeat>
<actionRef label="drift"><param>2</param></actionRef></action>
<fire label="shot"><direction type="sequence">$1</direction><speed type="relative">2</speed><bulletRef label="seed"/></fire>
<bullet label="seed"><direction type="aim">0</direction><action><actionRef label="drift"/><wait>2</wait>
<fire><direction type="absolute">180</direction><bullet/></fire><vanish/></action></bullet>
<action label="drift"><changeSpeed><speed>$1</speed><term>4</term></changeSpeed>
<changeDirection><direction type="relative">90</direction><term>3</term></changeDirection>
<accel><horizontal>1</horizontal><vertical type="sequence">0.1</vertical><term>5</term></accel></action>
</bulletml>
