<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ArcTool</name>
    <message>
        <source>Click a point for the arc to pass through. Esc cancels.</source>
        <translation>点击圆弧要经过的点。Esc 取消。</translation>
    </message>
    <message>
        <source>Drag from one end of the arc to the other, and then bend it.</source>
        <translation>从圆弧一端拖到另一端，再将其弯曲。</translation>
    </message>
    <message>
        <source>Draw arc</source>
        <translation>绘制圆弧</translation>
    </message>
</context>
<context>
    <name>ArrangeCommands</name>
    <message>
        <source>Rotate right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Turn the selection a quarter clockwise</source>
        <translation>将所选对象顺时针旋转 90°</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Turn the selection a quarter anticlockwise</source>
        <translation>将所选对象逆时针旋转 90°</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Mirror the selection left to right</source>
        <translation>将所选对象左右镜像</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Mirror the selection top to bottom</source>
        <translation>将所选对象上下镜像</translation>
    </message>
    <message>
        <source>Align left</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Line up the left sides</source>
        <translation>对齐左边</translation>
    </message>
    <message>
        <source>Align centres</source>
        <translation>水平居中</translation>
    </message>
    <message>
        <source>Line up the centres in a column</source>
        <translation>将中心对齐成一列</translation>
    </message>
    <message>
        <source>Align right</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Line up the right sides</source>
        <translation>对齐右边</translation>
    </message>
    <message>
        <source>Align top</source>
        <translation>顶端对齐</translation>
    </message>
    <message>
        <source>Line up the tops</source>
        <translation>对齐顶边</translation>
    </message>
    <message>
        <source>Align middles</source>
        <translation>垂直居中</translation>
    </message>
    <message>
        <source>Line up the middles in a row</source>
        <translation>将中心对齐成一行</translation>
    </message>
    <message>
        <source>Align bottom</source>
        <translation>底端对齐</translation>
    </message>
    <message>
        <source>Line up the bottoms</source>
        <translation>对齐底边</translation>
    </message>
    <message>
        <source>Distribute horizontally</source>
        <translation>水平分布</translation>
    </message>
    <message>
        <source>Make the gaps from left to right equal</source>
        <translation>使左右间距相等</translation>
    </message>
    <message>
        <source>Distribute vertically</source>
        <translation>垂直分布</translation>
    </message>
    <message>
        <source>Make the gaps from top to bottom equal</source>
        <translation>使上下间距相等</translation>
    </message>
    <message>
        <source>Repeat in a row…</source>
        <translation>沿直线重复…</translation>
    </message>
    <message>
        <source>Add copies of the selection at equal steps</source>
        <translation>按相等间隔添加所选对象的副本</translation>
    </message>
    <message>
        <source>Repeat in a circle…</source>
        <translation>沿圆周重复…</translation>
    </message>
    <message>
        <source>Add copies of the selection round a centre</source>
        <translation>围绕中心添加所选对象的副本</translation>
    </message>
    <message>
        <source>Split into segments</source>
        <translation>拆分为线段</translation>
    </message>
    <message>
        <source>Make each segment a wall of its own</source>
        <translation>使每条线段成为独立的墙</translation>
    </message>
    <message>
        <source>Join walls</source>
        <translation>连接墙</translation>
    </message>
    <message>
        <source>Make one chain of walls that share their ends</source>
        <translation>将端点相接的墙连成一条</translation>
    </message>
    <message>
        <source>Walls are joined where they share an end and are alike in all else.</source>
        <translation>端点相接且其他属性完全相同的墙才能连接。</translation>
    </message>
    <message>
        <source>Unite</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Make one shape of the selected polygons, zones and closed walls</source>
        <translation>将所选的多边形、区域和闭合的墙合成一个形状</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>相减</translation>
    </message>
    <message>
        <source>Cut the other selected shapes out of the one that was drawn first</source>
        <translation>从最先绘制的形状中减去其他所选形状</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>相交</translation>
    </message>
    <message>
        <source>Keep only the area that all the selected shapes cover</source>
        <translation>只保留所有所选形状共同覆盖的部分</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>置于顶层</translation>
    </message>
    <message>
        <source>Lay the selected props over all others</source>
        <translation>将所选装饰物放到所有其他装饰物之上</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>上移一层</translation>
    </message>
    <message>
        <source>Lay the selected props over the next one</source>
        <translation>将所选装饰物放到上一个之上</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>下移一层</translation>
    </message>
    <message>
        <source>Lay the selected props under the next one</source>
        <translation>将所选装饰物放到下一个之下</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>置于底层</translation>
    </message>
    <message>
        <source>Lay the selected props under all others</source>
        <translation>将所选装饰物放到所有其他装饰物之下</translation>
    </message>
</context>
<context>
    <name>AssetCheck</name>
    <message>
        <source>The level has no sprite &quot;%1&quot;: %2</source>
        <translation>关卡中没有精灵“%1”：%2</translation>
    </message>
    <message>
        <source>The level has no sound &quot;%1&quot;: %2</source>
        <translation>关卡中没有声音“%1”：%2</translation>
    </message>
    <message>
        <source>Clear the name</source>
        <translation>清除名称</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot;</source>
        <translation>使用“%1”</translation>
    </message>
    <message>
        <source>Remove the prop</source>
        <translation>移除装饰物</translation>
    </message>
    <message>
        <source>A prop has no sprite and no text, so it shows nothing.</source>
        <translation>有个装饰物既没有精灵也没有文字，因此不显示任何内容。</translation>
    </message>
    <message>
        <source>A prop has a scale of 0, so it shows nothing.</source>
        <translation>有个装饰物的缩放为 0，因此不显示任何内容。</translation>
    </message>
    <message>
        <source>A prop shows cell %1 of &quot;%2&quot;, whose last cell is %3.</source>
        <translation>有个装饰物显示“%2”的第 %1 格，但其最后一格是 %3。</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; cannot be played: %2</source>
        <translation>无法播放声音“%1”：%2</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; loops from %L2 s, but is only %L3 s long.</source>
        <translation>声音“%1”从 %L2 秒处循环，但它只有 %L3 秒长。</translation>
    </message>
    <message>
        <source>Loop from the start</source>
        <translation>从头循环</translation>
    </message>
    <message>
        <source>The sounds in use last %1 minutes together. Past the limit of %2, some are not played.</source>
        <translation>正在使用的声音共长 %1 分钟。超过 %2 分钟的上限后，部分声音不会播放。</translation>
    </message>
</context>
<context>
    <name>AssetRow</name>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>The file could not be added.</source>
        <translation>无法添加该文件。</translation>
    </message>
</context>
<context>
    <name>AssetTable</name>
    <message>
        <source>is given twice</source>
        <translation>出现了两次</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the &quot;assets&quot;, and is not a bitmap image in base64</source>
        <translation>&quot;%1&quot; 不在 &quot;assets&quot; 中，也不是 base64 编码的位图图像</translation>
    </message>
    <message>
        <source>assets: saving leaves out what nothing uses: %1</source>
        <translation>assets：保存时会略去未被使用的项：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a sound, and not a picture</source>
        <translation>“%1”是声音，不是图片</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a picture, and not a sound</source>
        <translation>“%1”是图片，不是声音</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the &quot;assets&quot;</source>
        <translation>“%1”不在 &quot;assets&quot; 之中</translation>
    </message>
</context>
<context>
    <name>AssetUses</name>
    <message>
        <source>Phase %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>步骤 %1</translation>
    </message>
</context>
<context>
    <name>Audio</name>
    <message>
        <source>there is no audio device to play it on</source>
        <translation>没有可用于播放的音频设备</translation>
    </message>
    <message>
        <source>the sound is damaged, or in an encoding that cannot be played</source>
        <translation>声音已损坏，或采用了无法播放的编码</translation>
    </message>
    <message>
        <source>the sound is longer than the limit of %1 minutes</source>
        <translation>声音长度超过了 %1 分钟的上限</translation>
    </message>
    <message>
        <source>the sound is empty</source>
        <translation>声音是空的</translation>
    </message>
    <message>
        <source>the sound is damaged: its file is cut short</source>
        <translation>声音已损坏：文件不完整</translation>
    </message>
    <message>
        <source>this is not a sound in WAV, Ogg or MP3</source>
        <translation>这不是 WAV、Ogg 或 MP3 格式的声音</translation>
    </message>
    <message>
        <source>the sound is larger than the limit of %1 MiB</source>
        <translation>声音超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the level&apos;s sounds are longer than the limit of %1 minutes together</source>
        <translation>关卡的声音总长度超过了 %1 分钟的上限</translation>
    </message>
</context>
<context>
    <name>Barrage</name>
    <message>
        <source>pattern “%1”: the parameter “%2” is not a finite number</source>
        <translation>弹幕“%1”：参数“%2”不是有限的数</translation>
    </message>
    <message>
        <source>some shots were dropped; the limit on live bullets is %1</source>
        <translation>部分子弹未能发射；同时存在的子弹上限为 %1</translation>
    </message>
</context>
<context>
    <name>Booleans</name>
    <message>
        <source>Select at least two polygons, zones or closed walls.</source>
        <translation>请至少选择两个多边形、区域或闭合的墙。</translation>
    </message>
    <message>
        <source>Nothing would be left of the shape that was drawn first.</source>
        <translation>最先绘制的形状将不剩任何部分。</translation>
    </message>
    <message>
        <source>These shapes have no area in common.</source>
        <translation>这些形状没有重叠的部分。</translation>
    </message>
    <message>
        <source>A shape that would be subtracted has “%1” set, which would be lost.</source>
        <translation>要减去的形状设置了“%1”，该设置会丢失。</translation>
    </message>
    <message>
        <source>Polygons, zones and walls play differently. Select shapes of one kind.</source>
        <translation>多边形、区域和墙的作用各不相同。请选择同一类形状。</translation>
    </message>
    <message>
        <source>These shapes differ in “%1”, and the result could keep only one. Make them alike first.</source>
        <translation>这些形状的“%1”不同，而结果只能保留一种。请先将它们设为一致。</translation>
    </message>
</context>
<context>
    <name>BulletMl</name>
    <message>
        <source>this is not BulletML: it starts with &lt;%1&gt;</source>
        <translation>这不是 BulletML：它以 &lt;%1&gt; 开头</translation>
    </message>
    <message>
        <source>there is no &lt;action&gt; whose label starts with “top”, so nothing would run</source>
        <translation>没有标签以“top”开头的 &lt;action&gt;，因此不会运行任何内容</translation>
    </message>
    <message>
        <source>there is no &lt;%1&gt; with the label “%2”</source>
        <translation>没有标签为“%2”的 &lt;%1&gt;</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs an element &lt;%2&gt; or &lt;%2Ref&gt;</source>
        <translation>&lt;%1&gt; 需要 &lt;%2&gt; 或 &lt;%2Ref&gt; 元素</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a number</source>
        <translation>&lt;%1&gt; 需要一个数</translation>
    </message>
    <message>
        <source>in &lt;%1&gt;: %2</source>
        <translation>在 &lt;%1&gt; 中：%2</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a &lt;%2&gt;</source>
        <translation>&lt;%1&gt; 需要 &lt;%2&gt;</translation>
    </message>
    <message>
        <source>the type of &lt;%1&gt; must be one of %2, not “%3”</source>
        <translation>&lt;%1&gt; 的类型必须是 %2 之一，而不是“%3”</translation>
    </message>
    <message>
        <source>the attribute “%1” of &lt;%2&gt;</source>
        <translation>&lt;%2&gt; 的属性“%1”</translation>
    </message>
    <message>
        <source>&lt;%1&gt; in &lt;%2&gt;</source>
        <translation>&lt;%2&gt; 中的 &lt;%1&gt;</translation>
    </message>
    <message>
        <source>line %1: a &lt;repeat&gt; with &lt;times&gt; 0 runs once, as in libbulletml; a port for Unity reads it as for ever (%2)</source>
        <translation>第 %1 行：&lt;times&gt; 为 0 的 &lt;repeat&gt; 与 libbulletml 一样只运行一次；某个 Unity 移植版将其视为无限重复（%2）</translation>
    </message>
    <message>
        <source>“%1” is not one of BulletML&apos;s variables, which are $rank, $rand, and parameters such as $1</source>
        <translation>“%1”不是 BulletML 的变量；可用的有 $rank、$rand 以及 $1 等参数</translation>
    </message>
</context>
<context>
    <name>ChecksRow</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>ChildrenRow</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a name…</source>
        <translation>添加名称…</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到%1</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>从%1移除</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Base layer</source>
        <translation>基础图层</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Rename signal</source>
        <translation>重命名信号</translation>
    </message>
    <message>
        <source>A new signal</source>
        <translation>新信号</translation>
    </message>
</context>
<context>
    <name>CircleTool</name>
    <message>
        <source>Drag from the centre to the rim. Ctrl suspends snapping.</source>
        <translation>从圆心拖到边缘。按住 Ctrl 暂停吸附。</translation>
    </message>
    <message>
        <source>Draw circle</source>
        <translation>绘制圆</translation>
    </message>
</context>
<context>
    <name>ColorRow</name>
    <message>
        <source>Choose a colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>must be an opaque colour such as #ffd9a0</source>
        <translation>必须是不透明的颜色，例如 #ffd9a0</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>%1: no problems</source>
        <translation>%1：没有问题</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Prints them as JSON.</source>
        <translation>以 JSON 输出。</translation>
    </message>
    <message>
        <source>Turns any supported file into the format of OUT&apos;s extension.</source>
        <translation>将任何支持的文件转换为 OUT 扩展名对应的格式。</translation>
    </message>
    <message>
        <source>Takes the input, difficulty and seed from a replay.</source>
        <translation>使用回放中的输入、难度和种子。</translation>
    </message>
    <message>
        <source>Plays N ticks, or until the run is won or lost.</source>
        <translation>运行 N 帧，或直到胜负已分。</translation>
    </message>
    <message>
        <source>Plays a level with no window, and prints how it stands.</source>
        <translation>不开窗口运行关卡，并输出其状态。</translation>
    </message>
    <message>
        <source>Looks for a way to win without a hit.</source>
        <translation>寻找不中弹的获胜方法。</translation>
    </message>
    <message>
        <source>Lasting N ticks is a win too; %1 if the level is endless.</source>
        <translation>坚持 N 帧也算获胜；无尽关卡默认为 %1。</translation>
    </message>
    <message>
        <source>Keeps %1 pixels from bullets, and holds each input for %2 ticks.</source>
        <translation>与子弹保持 %1 像素距离，每次输入保持 %2 帧。</translation>
    </message>
    <message>
        <source>Gives up after N seconds; %1 by default.</source>
        <translation>N 秒后放弃；默认为 %1。</translation>
    </message>
    <message>
        <source>Saves the route, or else the furthest attempt.</source>
        <translation>保存路线；若没有，则保存走得最远的尝试。</translation>
    </message>
    <message>
        <source>Prints the outline of what a light would reach.</source>
        <translation>输出光源所能照到区域的轮廓。</translation>
    </message>
    <message>
        <source>Where the light is. Repeat it for more places.</source>
        <translation>光源的位置。可重复以给出多个位置。</translation>
    </message>
    <message>
        <source>Cuts the outline to a disc of R pixels.</source>
        <translation>将轮廓裁剪到半径 R 像素的圆内。</translation>
    </message>
    <message>
        <source>Looks after N ticks with no input. The default is 0.</source>
        <translation>查看无输入运行 N 帧之后的状态。默认为 0。</translation>
    </message>
    <message>
        <source>Starts as the phase of that name begins.</source>
        <translation>从该名称的阶段开始。</translation>
    </message>
    <message>
        <source>Also prints where each bullet and laser is.</source>
        <translation>同时输出每颗子弹和每道激光的位置。</translation>
    </message>
    <message>
        <source>--alone needs --from, to name the phase</source>
        <translation>--alone 需要用 --from 指定阶段</translation>
    </message>
    <message>
        <source>Lists the problems of levels or games, such as an exit out of reach.</source>
        <translation>列出关卡或游戏的问题，例如无法到达的出口。</translation>
    </message>
    <message>
        <source>Puts the solver&apos;s wins in a page or a pack, for players to watch.</source>
        <translation>把求解器的通关录像放入网页或游戏包，供玩家观看。</translation>
    </message>
    <message>
        <source>Gives up each hint after N seconds.</source>
        <translation>每个提示在 N 秒后放弃。</translation>
    </message>
    <message>
        <source>Writes a page even if the game cannot be played through.</source>
        <translation>即使游戏无法通关也写出网页。</translation>
    </message>
    <message>
        <source>it cannot be played through; --force exports it all the same</source>
        <translation>它无法通关；用 --force 仍可导出</translation>
    </message>
    <message>
        <source>Makes a Tiled map&apos;s layer, kind of object, or LAYER/KIND solid.</source>
        <translation>把 Tiled 地图的图层、对象种类或“图层/种类”设为实心。</translation>
    </message>
    <message>
        <source>Makes it only something to look at.</source>
        <translation>使其仅供观看。</translation>
    </message>
    <message>
        <source>Makes zones of it.</source>
        <translation>把它变成区域。</translation>
    </message>
    <message>
        <source>Leaves it out.</source>
        <translation>略去它。</translation>
    </message>
    <message>
        <source>Drops an earlier choice for it.</source>
        <translation>放弃之前对它的选择。</translation>
    </message>
    <message>
        <source>Darkens the map, and gives the player a torch.</source>
        <translation>使地图变暗，并给玩家一支手电。</translation>
    </message>
    <message>
        <source>Refreshes the level in OUT from the map, and keeps what was added.</source>
        <translation>根据地图刷新 OUT 中的关卡，并保留添加的内容。</translation>
    </message>
    <message>
        <source>Which areas of a picture are solid.</source>
        <translation>图片中哪些区域为实心。</translation>
    </message>
    <message>
        <source>The lowest grey of a picture that counts as light.</source>
        <translation>图片中算作浅色的最低灰度。</translation>
    </message>
    <message>
        <source>How far a traced outline may stray.</source>
        <translation>描摹的轮廓可以偏离多远。</translation>
    </message>
    <message>
        <source>Leaves out smaller spots and pinholes of a picture.</source>
        <translation>略去图片中比这更小的斑点和小孔。</translation>
    </message>
    <message>
        <source>Pixels of the level to one of a traced picture.</source>
        <translation>描摹图片的一个像素对应的关卡像素数。</translation>
    </message>
    <message>
        <source>Shows a traced picture in place of its solids.</source>
        <translation>显示描摹的图片，而不显示其实心区域。</translation>
    </message>
    <message>
        <source>only a level&apos;s own file can be refreshed</source>
        <translation>只能刷新关卡自己的文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two uses</source>
        <translation>为“%1”指定了两种用途</translation>
    </message>
    <message>
        <source>the map has no layer or kind of object &quot;%1&quot;; it has: %2</source>
        <translation>地图中没有图层或对象种类“%1”；现有：%2</translation>
    </message>
    <message>
        <source>it is only for a map that was made in Tiled</source>
        <translation>仅适用于用 Tiled 制作的地图</translation>
    </message>
    <message>
        <source>it is only for a picture</source>
        <translation>仅适用于图片</translation>
    </message>
    <message>
        <source>convert the file to a level first, and that to a page or a pack</source>
        <translation>请先把文件转换为关卡，再转换为网页或游戏包</translation>
    </message>
    <message>
        <source>%1, as chosen</source>
        <translation>%1（按选择）</translation>
    </message>
    <message>
        <source>The player starts at %1, %2, in the largest open area.</source>
        <translation>玩家从最大的空旷区域中的 %1, %2 出发。</translation>
    </message>
    <message>
        <source>The player starts at %1, %2.</source>
        <translation>玩家从 %1, %2 出发。</translation>
    </message>
    <message>
        <source>With --from, plays that phase alone: its end is the win.</source>
        <translation>与 --from 同用时，只玩该阶段：阶段结束即获胜。</translation>
    </message>
    <message>
        <source>Simulated players, which were not calibrated on people.</source>
        <translation>模拟玩家，未经真人校准。</translation>
    </message>
    <message>
        <source>%1 of %2 runs found no way on, so the rating may be too low</source>
        <translation>%2 局中有 %1 局找不到去路，因此评分可能偏低</translation>
    </message>
    <message>
        <source>no run was hit, so none was saved</source>
        <translation>没有一局中弹，因此未保存</translation>
    </message>
    <message>
        <source>How many runs are played; %1 by default.</source>
        <translation>游玩的局数；默认为 %1。</translation>
    </message>
    <message>
        <source>Saves a typical failing run.</source>
        <translation>保存一局典型的失败。</translation>
    </message>
    <message>
        <source>Tells how hard a level is for simulated players.</source>
        <translation>给出关卡对模拟玩家的难度。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the editor.</source>
        <translation>打开编辑器。</translation>
    </message>
    <message>
        <source>Opens the game.</source>
        <translation>打开游戏。</translation>
    </message>
    <message>
        <source>there is no such file or command; see &quot;gloam --help&quot;</source>
        <translation>没有这个文件或命令；请参阅“gloam --help”</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many</source>
        <translation>参数“%1”是多余的</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
</context>
<context>
    <name>Compiler</name>
    <message>
        <source>only an enemy can take this step, not a pattern or a bullet</source>
        <translation>只有敌人能执行此步骤，弹幕和子弹不能</translation>
    </message>
</context>
<context>
    <name>ConditionRow</name>
    <message>
        <source>All of these</source>
        <translation>满足全部</translation>
    </message>
    <message>
        <source>Any of these</source>
        <translation>满足任一</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>On and off in a cycle</source>
        <translation>循环开关</translation>
    </message>
    <message>
        <source>All bonuses taken</source>
        <translation>已收集全部奖励</translation>
    </message>
    <message>
        <source>All enemies gone</source>
        <translation>敌人已全部消失</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>%1 为开</translation>
    </message>
    <message>
        <source>%1 is off</source>
        <translation>%1 为关</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>删除此条件</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>A formula…</source>
        <translation>公式…</translation>
    </message>
    <message>
        <source>ticks on</source>
        <translation>帧开启</translation>
    </message>
    <message>
        <source>ticks off</source>
        <translation>帧关闭</translation>
    </message>
    <message>
        <source>ticks ahead</source>
        <translation>帧提前</translation>
    </message>
    <message>
        <source>must be a whole number from %L1 to %L2</source>
        <translation>必须是 %L1 到 %L2 之间的整数</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>添加条件</translation>
    </message>
</context>
<context>
    <name>ContextMenu</name>
    <message>
        <source>Draw: %1</source>
        <translation>绘制：%1</translation>
    </message>
    <message>
        <source>Clear: %1</source>
        <translation>清除：%1</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>移到图层</translation>
    </message>
    <message>
        <source>Base layer</source>
        <translation>基础图层</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>排列</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Key %1</source>
        <translation>按键 %1</translation>
    </message>
    <message>
        <source>%1 is kept for the menus, where “%2” is used.</source>
        <translation>%1 保留给菜单使用，而“%2”正是在菜单中使用的。</translation>
    </message>
    <message>
        <source>%1 is kept for switching to full screen.</source>
        <translation>%1 保留用于切换全屏。</translation>
    </message>
</context>
<context>
    <name>ControlsScreen</name>
    <message>
        <source>Restore default controls</source>
        <translation>恢复默认操作</translation>
    </message>
    <message>
        <source>Choose a box, then press the key or button. Delete clears one.</source>
        <translation>选择一个框，再按下按键或按钮。按 Delete 可清除。</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to give up.</source>
        <translation>请按下用于“%1”的按键，或按 Esc 取消。</translation>
    </message>
    <message>
        <source>Press a gamepad button for “%1”, or Esc to give up.</source>
        <translation>请按下用于“%1”的手柄按钮，或按 Esc 取消。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Other key</source>
        <translation>备用键</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
</context>
<context>
    <name>DifficultyBoxes</name>
    <message>
        <source>A value for each difficulty</source>
        <translation>为每个难度设定数值</translation>
    </message>
</context>
<context>
    <name>Drags</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Move vertex</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>Move edge</source>
        <translation>移动边</translation>
    </message>
    <message>
        <source>Scale the backdrop</source>
        <translation>缩放背景图</translation>
    </message>
    <message>
        <source>Move the backdrop</source>
        <translation>移动背景图</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>撤销上一次更改</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>再次执行更改</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard</source>
        <translation>将所选对象移到剪贴板</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the selection, with the patterns that it uses</source>
        <translation>复制所选对象及其使用的弹幕</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste at the pointer</source>
        <translation>粘贴到指针处</translation>
    </message>
    <message>
        <source>Paste &amp;in place</source>
        <translation>原位粘贴(&amp;I)</translation>
    </message>
    <message>
        <source>Paste where the objects were copied from</source>
        <translation>粘贴到对象被复制时的位置</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>Add a copy of the selection beside it</source>
        <translation>在旁边添加所选对象的副本</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete the selection, or the vertex that was clicked</source>
        <translation>删除所选对象，或点击过的顶点</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select everything that is not hidden or locked</source>
        <translation>选择所有未隐藏且未锁定的对象</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>清除选择</translation>
    </message>
    <message>
        <source>Select c&amp;onnected</source>
        <translation>选择相连的墙(&amp;O)</translation>
    </message>
    <message>
        <source>Add all the walls that touch the selected ones</source>
        <translation>加选与所选墙相接的所有墙</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>The clipboard holds no objects.</source>
        <translation>剪贴板中没有对象。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>pasted</source>
        <translation>粘贴的图片</translation>
    </message>
</context>
<context>
    <name>EmitterTool</name>
    <message>
        <source>Pattern</source>
        <translation>弹幕</translation>
    </message>
    <message>
        <source>Click to place an emitter, or drag to set its direction too.</source>
        <translation>点击放置发射器，或拖动以同时设定方向。</translation>
    </message>
    <message>
        <source>Place emitter</source>
        <translation>放置发射器</translation>
    </message>
</context>
<context>
    <name>EndingScreen</name>
    <message>
        <source>Main menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，作者：%2</translation>
    </message>
    <message>
        <source>Total score</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>终</translation>
    </message>
</context>
<context>
    <name>EraserTool</name>
    <message>
        <source>Erase walls</source>
        <translation>擦除墙</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Up to a crossing</source>
        <translation>到交点为止</translation>
    </message>
    <message>
        <source>Whole segments</source>
        <translation>整条线段</translation>
    </message>
    <message>
        <source>Click a wall, or drag across several, to erase what shows in red.</source>
        <translation>点击一面墙，或拖过多面墙，擦除显示为红色的部分。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>the name must end in one of: .%1</source>
        <translation>文件名必须以下列之一结尾：.%1</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>Universal VTT map</source>
        <translation>Universal VTT 地图</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
</context>
<context>
    <name>Expression</name>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>“%1”不是有限的数</translation>
    </message>
</context>
<context>
    <name>ExpressionParser</name>
    <message>
        <source>a comma does not belong here; write decimals with a point, as in 2.5</source>
        <translation>这里不应有逗号；小数请用小数点，如 2.5</translation>
    </message>
    <message>
        <source>this “)” closes nothing</source>
        <translation>这个“)”没有对应的左括号</translation>
    </message>
    <message>
        <source>expected an operator such as + or *, not “%1”</source>
        <translation>此处应为 + 或 * 等运算符，而不是“%1”</translation>
    </message>
    <message>
        <source>%1 (at character %2)</source>
        <translation>%1（第 %2 个字符）</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>a number or a name is missing at the end</source>
        <translation>末尾缺少数或名称</translation>
    </message>
    <message>
        <source>expected a number or a name, not “%1”</source>
        <translation>此处应为数或名称，而不是“%1”</translation>
    </message>
    <message>
        <source>a “)” is missing at the end</source>
        <translation>末尾缺少“)”</translation>
    </message>
    <message>
        <source>expected “)”, not “%1”</source>
        <translation>此处应为“)”，而不是“%1”</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>“%1”不是数</translation>
    </message>
    <message>
        <source>“%1” is a function, and needs its values in brackets</source>
        <translation>“%1”是函数，其参数需要写在括号里</translation>
    </message>
    <message>
        <source>unknown name “%1”</source>
        <translation>未知的名称“%1”</translation>
    </message>
    <message>
        <source>unknown function “%1”</source>
        <translation>未知的函数“%1”</translation>
    </message>
    <message>
        <source>the number of values for “%1” must be %2, not %3</source>
        <translation>“%1”的参数个数必须是 %2，而不是 %3</translation>
    </message>
    <message>
        <source>; did you mean “%1”?</source>
        <translation>；是否想写“%1”？</translation>
    </message>
    <message>
        <source>“%1” and “%2” depend on each other</source>
        <translation>“%1”和“%2”相互依赖</translation>
    </message>
    <message>
        <source>“%1” cannot be a name: use letters, digits and _, starting with a letter</source>
        <translation>“%1”不能作为名称：请使用字母、数字和 _，并以字母开头</translation>
    </message>
    <message>
        <source>more names than the limit of %1</source>
        <translation>名称数量超过了 %1 的上限</translation>
    </message>
    <message>
        <source>“%1” has a meaning in expressions, so it cannot name a signal</source>
        <translation>“%1”在表达式中已有含义，不能用作信号名</translation>
    </message>
    <message>
        <source>square brackets hold one value for each difficulty, as in [2, 3, 5]</source>
        <translation>方括号中应为每个难度各写一个值，如 [2, 3, 5]</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>the cause is unknown</source>
        <translation>原因未知</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Move up</source>
        <translation>向上移动</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>向下移动</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>向左移动</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移动</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>低速</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Start or choose</source>
        <translation>开始或确认</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Invulnerable (playtest)</source>
        <translation>无敌（试玩）</translation>
    </message>
    <message>
        <source>Back button</source>
        <translation>返回键</translation>
    </message>
    <message>
        <source>Guide button</source>
        <translation>导航键</translation>
    </message>
    <message>
        <source>Start button</source>
        <translation>开始键</translation>
    </message>
    <message>
        <source>Left stick click</source>
        <translation>按下左摇杆</translation>
    </message>
    <message>
        <source>Right stick click</source>
        <translation>按下右摇杆</translation>
    </message>
    <message>
        <source>Left bumper</source>
        <translation>左肩键</translation>
    </message>
    <message>
        <source>Right bumper</source>
        <translation>右肩键</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <translation>方向键上</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>方向键下</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>方向键左</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>方向键右</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>左扳机</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>右扳机</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Lunatic</source>
        <translation>疯狂</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>弹幕</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>弹幕</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>At a player in sight</source>
        <translation>看见玩家时</translation>
    </message>
    <message>
        <source>At a lit player in sight</source>
        <translation>看见被照亮的玩家时</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Its own values for the pattern&apos;s parameters.</source>
        <translation>它自己的弹幕参数值。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发区</translation>
    </message>
    <message>
        <source>Start and end count from when the player enters this region.</source>
        <translation>开始和结束时间从玩家进入此区域时算起。</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>开火时机</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many enemies come from each side.</source>
        <translation>每一侧出现的敌人数量。</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>The side drawn</source>
        <translation>所画的一侧</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>任意一侧</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>两侧</translation>
    </message>
    <message>
        <source>The other side is the mirror image across the arena.</source>
        <translation>另一侧是相对场地的镜像。</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Follow the wave&apos;s path</source>
        <translation>沿波次的路径移动</translation>
    </message>
    <message>
        <source>Roam the wave&apos;s region</source>
        <translation>在波次的区域内游走</translation>
    </message>
    <message>
        <source>Dive to the wave&apos;s region</source>
        <translation>俯冲到波次的区域</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Wait until inside the arena</source>
        <translation>等到进入场地</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>淡出</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Go on meanwhile</source>
        <translation>同时继续</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Fraction of health</source>
        <translation>生命比例</translation>
    </message>
    <message>
        <source>The phase begins once no more than this fraction is left.</source>
        <translation>剩余生命不高于此比例时进入该阶段。</translation>
    </message>
    <message>
        <source>Looks damaged</source>
        <translation>显示受损</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>飞行机</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>俯冲机</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>炮塔</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>首领</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>A boss has a health bar, and beating it can be the goal.</source>
        <translation>首领有生命条，击败它可以作为目标。</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>掉落</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>入场区</translation>
    </message>
    <message>
        <source>Each enemy appears at a random place in this region.</source>
        <translation>每个敌人在此区域内的随机位置出现。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>The places that an enemy passes when it follows the path.</source>
        <translation>敌人沿路径移动时经过的位置。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Where enemies roam. With none, the upper third of the arena.</source>
        <translation>敌人游走的范围。未设置时为场地上方的三分之一。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The time from one enemy of a group to the next.</source>
        <translation>同一组中相邻两个敌人之间的时间。</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>On a timer</source>
        <translation>定时</translation>
    </message>
    <message>
        <source>On a timer, if none is left</source>
        <translation>定时，且没有剩余敌人时</translation>
    </message>
    <message>
        <source>A while after the last has gone</source>
        <translation>最后一个消失一段时间后</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>每隔</translation>
    </message>
    <message>
        <source>Pauses other waves</source>
        <translation>暂停其他波次</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Groups that come now and then, in place of the usual one.</source>
        <translation>偶尔取代常规编队出现的编队。</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>绽放</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>With none, each launch picks its own.</source>
        <translation>未设置时，每次发射随机选色。</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>What it spells when it has no image.</source>
        <translation>没有图像时显示的文字。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Set off by</source>
        <translation>触发条件</translation>
    </message>
    <message>
        <source>A timer</source>
        <translation>定时</translation>
    </message>
    <message>
        <source>The boss&apos;s death</source>
        <translation>首领被击败</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>At 0 it launches once.</source>
        <translation>为 0 时只发射一次。</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Each launch lands at random within this distance.</source>
        <translation>每次发射落在此距离内的随机位置。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>A line that players see when they choose a level.</source>
        <translation>玩家选择关卡时看到的一句话。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境光</translation>
    </message>
    <message>
        <source>The light that reaches everywhere.</source>
        <translation>照到所有地方的光。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Floor style</source>
        <translation>地面样式</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>地砖</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景图</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>张角</translation>
    </message>
    <message>
        <source>Below 360 the light is a cone.</source>
        <translation>小于 360 时为锥形光。</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>无衰减</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>The radius of the source. A larger one casts softer shadows.</source>
        <translation>光源本身的半径。越大，阴影越柔和。</translation>
    </message>
    <message>
        <source>A bitmap that shapes and tints the light.</source>
        <translation>决定光的形状和色调的位图。</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>闪烁</translation>
    </message>
    <message>
        <source>The fraction of the intensity that comes and goes.</source>
        <translation>强度中起伏变化的比例。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫动</translation>
    </message>
    <message>
        <source>How far it swings to either side. At 180 it turns round and round.</source>
        <translation>向两侧摆动的幅度。为 180 时持续旋转。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>How long one sweep, or one trip round the path, takes.</source>
        <translation>扫动一次或沿路径绕行一圈所需的时间。</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>The player (a torch)</source>
        <translation>玩家（手电）</translation>
    </message>
    <message>
        <source>The pointer</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>Points at</source>
        <translation>指向</translation>
    </message>
    <message>
        <source>Where the player moves</source>
        <translation>玩家移动的方向</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>The shape of the cells.</source>
        <translation>格子的形状。</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Long and winding</source>
        <translation>长而曲折</translation>
    </message>
    <message>
        <source>Long and straight</source>
        <translation>长而笔直</translation>
    </message>
    <message>
        <source>Short and branching</source>
        <translation>短而多岔</translation>
    </message>
    <message>
        <source>An even mix</source>
        <translation>均匀混合</translation>
    </message>
    <message>
        <source>The texture of the passages.</source>
        <translation>通道的风格。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed gives the same maze.</source>
        <translation>相同的种子生成相同的迷宫。</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>走廊宽度</translation>
    </message>
    <message>
        <source>The width of the narrowest gap, in pixels.</source>
        <translation>最窄处的宽度，单位为像素。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>The fraction of dead ends that are opened, from 0 to 1.</source>
        <translation>被打通的死路所占比例，从 0 到 1。</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>How many open rooms there are, as far as they fit.</source>
        <translation>开阔房间的数量，以放得下为限。</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>门</translation>
    </message>
    <message>
        <source>How many doors lock the way. Each key lies before its door.</source>
        <translation>挡路的门的数量。每把钥匙都在它的门之前。</translation>
    </message>
    <message>
        <source>How many lights are spread through it.</source>
        <translation>分布在迷宫中的光源数量。</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>两端</translation>
    </message>
    <message>
        <source>Player and exit</source>
        <translation>玩家和出口</translation>
    </message>
    <message>
        <source>Two openings</source>
        <translation>两个开口</translation>
    </message>
    <message>
        <source>What marks the two ends of the way through.</source>
        <translation>用什么标记通路的两端。</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>手电</translation>
    </message>
    <message>
        <source>Whether the player carries a light.</source>
        <translation>玩家是否携带光源。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Reach an exit</source>
        <translation>到达出口</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Beat the boss</source>
        <translation>击败首领</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>When not set: reach an exit if there is one, or else endless.</source>
        <translation>未设置时：有出口则为到达出口，否则为无尽。</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>The health that one hit takes.</source>
        <translation>每次中弹扣除的生命。</translation>
    </message>
    <message>
        <source>Mercy</source>
        <translation>无敌时间</translation>
    </message>
    <message>
        <source>How long the player is safe after a hit.</source>
        <translation>玩家中弹后不受伤害的时间。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>How much of the level the player sees at once.</source>
        <translation>玩家一次能看到的关卡范围。</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>Straight up</source>
        <translation>向正上方</translation>
    </message>
    <message>
        <source>Along the torch</source>
        <translation>沿手电方向</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>边数</translation>
    </message>
    <message>
        <source>It opens the doors that ask for this name.</source>
        <translation>可打开要求此名称的门。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>The health or score that it gives.</source>
        <translation>提供的生命或得分。</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Focus speed</source>
        <translation>低速时速度</translation>
    </message>
    <message>
        <source>Hit radius</source>
        <translation>判定半径</translation>
    </message>
    <message>
        <source>Graze radius</source>
        <translation>擦弹半径</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>阻挡</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>The key that opens it. With none, a touch is enough.</source>
        <translation>打开它的钥匙。未设置时一碰即开。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>匀速</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>缓入</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>缓出</translation>
    </message>
    <message>
        <source>Ease in and out</source>
        <translation>缓入缓出</translation>
    </message>
    <message>
        <source>Cubic in</source>
        <translation>三次缓入</translation>
    </message>
    <message>
        <source>Cubic out</source>
        <translation>三次缓出</translation>
    </message>
    <message>
        <source>Cubic in and out</source>
        <translation>三次缓入缓出</translation>
    </message>
    <message>
        <source>Sine in</source>
        <translation>正弦缓入</translation>
    </message>
    <message>
        <source>Sine out</source>
        <translation>正弦缓出</translation>
    </message>
    <message>
        <source>Sine in and out</source>
        <translation>正弦缓入缓出</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>In parallel</source>
        <translation>并行</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Set variables</source>
        <translation>设置变量</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Change speed</source>
        <translation>改变速度</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Vanish</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Leave it empty to repeat for ever.</source>
        <translation>留空则无限重复。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>A second name for i, which repeats inside this one can still see.</source>
        <translation>i 的别名，在内层的重复中仍然可用。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>单发</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>散射</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>From outside</source>
        <translation>场外</translation>
    </message>
    <message>
        <source>For a spiral, in each turn; for a polygon or a star, on each edge; for an image, along its longer side.</source>
        <translation>螺旋为每圈的数量；多边形或星形为每条边的数量；图像为沿长边的数量。</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>圈数</translation>
    </message>
    <message>
        <source>Below 0 it winds anticlockwise.</source>
        <translation>小于 0 时逆时针旋转。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角数</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>How many corners each edge spans. A pentagram has 5 and skips 2.</source>
        <translation>每条边跨过的角数。五角星有 5 个角，跨度为 2。</translation>
    </message>
    <message>
        <source>From the centre to a corner.</source>
        <translation>从中心到角的距离。</translation>
    </message>
    <message>
        <source>Then moves</source>
        <translation>随后移动</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>向外</translation>
    </message>
    <message>
        <source>Inward</source>
        <translation>向内</translation>
    </message>
    <message>
        <source>At the player</source>
        <translation>朝向玩家</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Each sample that is not black or clear becomes a bullet of its colour.</source>
        <translation>每个非黑色、非透明的采样点都会成为一颗同色的子弹。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Angle from</source>
        <translation>角度基准</translation>
    </message>
    <message>
        <source>The right</source>
        <translation>正右方</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Its own direction</source>
        <translation>自身方向</translation>
    </message>
    <message>
        <source>The last shot</source>
        <translation>上一发</translation>
    </message>
    <message>
        <source>Last speed</source>
        <translation>末速度</translation>
    </message>
    <message>
        <source>Speed from</source>
        <translation>速度基准</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Its own speed</source>
        <translation>自身速度</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Its own place</source>
        <translation>自身位置</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>How far along its way each bullet starts.</source>
        <translation>每颗子弹从其路线上多远处开始。</translation>
    </message>
    <message>
        <source>Left empty, a wait takes one tick, a change comes at once, and a change for each tick goes on for ever.</source>
        <translation>留空时：等待为一帧，改变立即生效，逐帧的改变则一直持续。</translation>
    </message>
    <message>
        <source>Each tick</source>
        <translation>逐帧</translation>
    </message>
    <message>
        <source>The amount is added each tick, and is not a target.</source>
        <translation>该数值每帧累加，而不是目标值。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>A wait between one bullet and the next. Fractions add up.</source>
        <translation>相邻两颗子弹之间的等待。小数部分会累积。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>停留</translation>
    </message>
    <message>
        <source>The bullets hold still until this long after the step began.</source>
        <translation>子弹保持静止，直到该步骤开始后经过这么久。</translation>
    </message>
    <message>
        <source>Warn for</source>
        <translation>预警时长</translation>
    </message>
    <message>
        <source>Each bullet is first shown still and harmless for this long.</source>
        <translation>每颗子弹先静止且无害地显示这么久。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Orb</source>
        <translation>圆弹</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>泡弹</translation>
    </message>
    <message>
        <source>Rice</source>
        <translation>米弹</translation>
    </message>
    <message>
        <source>Needle</source>
        <translation>针弹</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭弹</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱弹</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>火焰弹</translation>
    </message>
    <message>
        <source>Hue shift</source>
        <translation>色相偏移</translation>
    </message>
    <message>
        <source>Turns the colour round the colour wheel.</source>
        <translation>使颜色沿色环转动。</translation>
    </message>
    <message>
        <source>At walls</source>
        <translation>碰墙时</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>穿过</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>反弹次数</translation>
    </message>
    <message>
        <source>Leave it empty for no limit.</source>
        <translation>留空则不限。</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>Left empty, it is 1,200 ticks when bouncing, and else has no limit.</source>
        <translation>留空时，反弹的子弹为 1,200 帧，其他不限。</translation>
    </message>
    <message>
        <source>As in BulletML</source>
        <translation>BulletML 行为</translation>
    </message>
    <message>
        <source>With no last shot, aim at speed 1</source>
        <translation>没有上一发时，以速度 1 瞄准玩家</translation>
    </message>
    <message>
        <source>Counts as the last shot</source>
        <translation>算作上一发</translation>
    </message>
    <message>
        <source>Unwinds earlier turns</source>
        <translation>回退之前转过的圈数</translation>
    </message>
    <message>
        <source>The next wait makes up for it</source>
        <translation>由下一次等待补偿</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Skips the step and all that is inside it.</source>
        <translation>跳过该步骤及其中的所有内容。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>A picture in place of the floor.</source>
        <translation>取代地面的图片。</translation>
    </message>
    <message>
        <source>Backdrop region</source>
        <translation>背景图区域</translation>
    </message>
    <message>
        <source>What the backdrop is stretched over. When not set: the arena.</source>
        <translation>背景图铺满的区域。未设置时：整个场地。</translation>
    </message>
    <message>
        <source>Base layer hidden</source>
        <translation>隐藏基础图层</translation>
    </message>
    <message>
        <source>Base layer locked</source>
        <translation>锁定基础图层</translation>
    </message>
    <message>
        <source>How thick it is drawn.</source>
        <translation>绘制的粗细。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>It blocks with its whole width. Otherwise only its centre line does.</source>
        <translation>以整个宽度阻挡。否则只有中心线起阻挡作用。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>永远</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>Start a pattern</source>
        <translation>启动弹幕</translation>
    </message>
    <message>
        <source>Once a tick</source>
        <translation>每帧一次</translation>
    </message>
    <message>
        <source>A step that comes round again within a tick waits for the next.</source>
        <translation>在同一帧内再次轮到的步骤会等到下一帧。</translation>
    </message>
    <message>
        <source>The next step runs while this move is under way.</source>
        <translation>这次移动尚未结束时就开始下一个步骤。</translation>
    </message>
    <message>
        <source>Sets signal</source>
        <translation>设置信号</translation>
    </message>
    <message>
        <source>Hurts</source>
        <translation>造成伤害</translation>
    </message>
    <message>
        <source>Touching it is a hit.</source>
        <translation>碰到它即算被击中。</translation>
    </message>
    <message>
        <source>It travels through these places and back to its own.</source>
        <translation>它依次经过这些位置，再回到原处。</translation>
    </message>
    <message>
        <source>How long one trip round the path takes.</source>
        <translation>沿路径走一圈所需的时间。</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>起始进度</translation>
    </message>
    <message>
        <source>The fraction of a trip that is behind it at the start.</source>
        <translation>开始时已走完一圈的比例。</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>停留</translation>
    </message>
    <message>
        <source>How long it stands at each place of its path.</source>
        <translation>在路径每个位置停留的时间。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自转</translation>
    </message>
    <message>
        <source>How far it turns on each tick, clockwise.</source>
        <translation>每帧顺时针转动的角度。</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>Moves when</source>
        <translation>移动条件</translation>
    </message>
    <message>
        <source>Present when</source>
        <translation>出现条件</translation>
    </message>
    <message>
        <source>While this is 0 it is absent: it blocks, shines, fires and gives nothing.</source>
        <translation>此值为 0 时它不存在：不阻挡、不发光、不射击，也不给予任何东西。</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>守卫</translation>
    </message>
    <message>
        <source>The signal is 1 while it sees the player.</source>
        <translation>它看见玩家时，该信号为 1。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>The path leads back to its start, as a patrol does.</source>
        <translation>路径会回到起点，如同巡逻。</translation>
    </message>
    <message>
        <source>Where a guard looks until it moves.</source>
        <translation>守卫移动之前面朝的方向。</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>备用生命</translation>
    </message>
    <message>
        <source>How many times the player comes back when their health runs out.</source>
        <translation>生命值耗尽后玩家可以复活的次数。</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>Ranks by</source>
        <translation>排名依据</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>HUD</source>
        <translation>状态栏</translation>
    </message>
    <message>
        <source>Graze</source>
        <translation>擦弹</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>残机</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>死亡次数</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Sets it</source>
        <translation>设置方式</translation>
    </message>
    <message>
        <source>While inside</source>
        <translation>在区域内时</translation>
    </message>
    <message>
        <source>For good</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>On and off in turn</source>
        <translation>交替开关</translation>
    </message>
    <message>
        <source>Teleports to</source>
        <translation>传送到</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Once they have been inside, the player comes back here after a death.</source>
        <translation>玩家进入过此区域后，死亡时会回到这里。</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>速度倍率</translation>
    </message>
    <message>
        <source>The player&apos;s speed is multiplied by this.</source>
        <translation>玩家的速度会乘以此值。</translation>
    </message>
    <message>
        <source>It is shown while the player is inside.</source>
        <translation>玩家在区域内时显示。</translation>
    </message>
    <message>
        <source>Unseen in play</source>
        <translation>游戏中不可见</translation>
    </message>
    <message>
        <source>Chase the player</source>
        <translation>追逐玩家</translation>
    </message>
    <message>
        <source>Whenever it sees them</source>
        <translation>每当看见玩家时</translation>
    </message>
    <message>
        <source>From here on, the guard chases while it sees the player and for the duration after, and then goes back to what it was doing.</source>
        <translation>从此刻起，守卫在看见玩家时以及之后的持续时间内追逐，然后回去继续原来的事。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Sight shows only what the player sees, and memory also what they have seen.</source>
        <translation>“视野”只显示玩家看得见的地方，“记忆”还显示看见过的地方。</translation>
    </message>
    <message>
        <source>Stays on for</source>
        <translation>保持时间</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Spell card</source>
        <translation>符卡</translation>
    </message>
    <message>
        <source>A name makes the phase a spell card, with a banner.</source>
        <translation>有名称的阶段即为符卡，并会显示横幅。</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中数</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>不计</translation>
    </message>
    <message>
        <source>Its own health. With hits or a time limit, those alone end the phase.</source>
        <translation>该阶段自己的生命值。设有命中数或时限时，阶段只由它们结束。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>耐久</translation>
    </message>
    <message>
        <source>The enemy cannot be hurt.</source>
        <translation>敌人不会受到伤害。</translation>
    </message>
    <message>
        <source>Score for ending it with no hit and no bomb. Running out of time forfeits it, unless it is a survival.</source>
        <translation>未中弹且未用炸弹结束时的得分。超时则失去，耐久阶段除外。</translation>
    </message>
    <message>
        <source>How many of the player&apos;s shots, or hits of their beam, it takes.</source>
        <translation>能承受玩家多少发子弹或多少次光束命中。</translation>
    </message>
    <message>
        <source>Point items</source>
        <translation>得点道具</translation>
    </message>
    <message>
        <source>Power items</source>
        <translation>火力道具</translation>
    </message>
    <message>
        <source>A life</source>
        <translation>一条命</translation>
    </message>
    <message>
        <source>A bomb</source>
        <translation>一枚炸弹</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>卷动</translation>
    </message>
    <message>
        <source>The backdrop or the floor drifts by this, and repeats.</source>
        <translation>背景或地面按此速度移动并重复。</translation>
    </message>
    <message>
        <source>Automatic beam</source>
        <translation>自动光束</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>The stock for each life. A bomb cancels hostile fire.</source>
        <translation>每条命的存量。炸弹会消除敌方弹幕。</translation>
    </message>
    <message>
        <source>Safe after a bomb</source>
        <translation>炸弹后无敌</translation>
    </message>
    <message>
        <source>Deathbomb window</source>
        <translation>决死时间</translation>
    </message>
    <message>
        <source>A bomb within this long of a hit undoes it.</source>
        <translation>中弹后在此时间内使用炸弹可抵消该次中弹。</translation>
    </message>
    <message>
        <source>Most power</source>
        <translation>火力上限</translation>
    </message>
    <message>
        <source>Each five power items raise player_power by one, up to this.</source>
        <translation>每五个火力道具使 player_power 加一，直到此上限。</translation>
    </message>
    <message>
        <source>Graze once</source>
        <translation>只擦弹一次</translation>
    </message>
    <message>
        <source>Each bullet counts as one graze, and not as one for each tick.</source>
        <translation>每颗子弹只算一次擦弹，而不是每帧一次。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>The pattern that runs while the player holds fire.</source>
        <translation>玩家按住射击时运行的弹幕。</translation>
    </message>
    <message>
        <source>A pattern of the player&apos;s own that each bomb starts.</source>
        <translation>每次使用炸弹时启动的玩家弹幕。</translation>
    </message>
    <message>
        <source>Say a line</source>
        <translation>说一句台词</translation>
    </message>
    <message>
        <source>If</source>
        <translation>如果</translation>
    </message>
    <message>
        <source>Set signals</source>
        <translation>设置信号</translation>
    </message>
    <message>
        <source>Move to a place</source>
        <translation>移动到某处</translation>
    </message>
    <message>
        <source>Change look</source>
        <translation>改变外观</translation>
    </message>
    <message>
        <source>Cancel bullets</source>
        <translation>消弹</translation>
    </message>
    <message>
        <source>Wait for a wall</source>
        <translation>等待碰墙</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>直到</translation>
    </message>
    <message>
        <source>Its duration is over</source>
        <translation>时长结束</translation>
    </message>
    <message>
        <source>It waits for as long as this is 0, such as a signal that is yet to be set.</source>
        <translation>此值为 0 时一直等待，例如尚未设置的信号。</translation>
    </message>
    <message>
        <source>They become</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话者</translation>
    </message>
    <message>
        <source>Left empty, it is the enemy.</source>
        <translation>留空则为该敌人。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The steps after this one can use a variable. Any expression can read a signal.</source>
        <translation>其后的步骤可以使用变量。任何表达式都能读取信号。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Curvy</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>A straight laser is a beam from its firer. The others fly, and trail a tail.</source>
        <translation>直线激光是从发射者射出的光束。其余两种会飞行并拖着尾巴。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>To the right: where shots start, or the drift or the place to reach.</source>
        <translation>向右：子弹的起点，或要达到的漂移或位置。</translation>
    </message>
    <message>
        <source>Downward: where shots start, or the drift or the place to reach.</source>
        <translation>向下：子弹的起点，或要达到的漂移或位置。</translation>
    </message>
    <message>
        <source>Lights up</source>
        <translation>照亮范围</translation>
    </message>
    <message>
        <source>How far round it the laser casts light, which gives a hiding player away.</source>
        <translation>激光照亮周围多远，会暴露躲藏的玩家。</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>附着</translation>
    </message>
    <message>
        <source>It is carried and turned by its firer, and goes when that does.</source>
        <translation>随发射者移动和转动，并随其消失。</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>无害</translation>
    </message>
    <message>
        <source>It neither hits nor grazes: a carrier or a familiar.</source>
        <translation>既不命中也不擦弹：用作载体或使魔。</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>隐形</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Tagline</source>
        <translation>副标题</translation>
    </message>
    <message>
        <source>A line under the title.</source>
        <translation>标题下方的一行字。</translation>
    </message>
    <message>
        <source>Title scene</source>
        <translation>标题场景</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>What players read once they have won the last level.</source>
        <translation>玩家通过最后一关后读到的文字。</translation>
    </message>
    <message>
        <source>Score carries on</source>
        <translation>分数延续</translation>
    </message>
    <message>
        <source>Lives carry on</source>
        <translation>命数延续</translation>
    </message>
    <message>
        <source>A level with a number of lives starts with those left from the last such.</source>
        <translation>命数有限的关卡以上一个此类关卡剩下的命数开始。</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>It plays from here on, until the enemy is gone or a later phase has its own.</source>
        <translation>从这里开始播放，直到敌人消失或后面的阶段有自己的音乐。</translation>
    </message>
    <message>
        <source>Floor texture</source>
        <translation>地面纹理</translation>
    </message>
    <message>
        <source>Sounds of events</source>
        <translation>事件音效</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>装饰物</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>装饰物</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Shows this one cell of a sprite sheet.</source>
        <translation>只显示精灵表中的这一格。</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Lies</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>On the floor</source>
        <translation>地面上</translation>
    </message>
    <message>
        <source>On the walls</source>
        <translation>墙上</translation>
    </message>
    <message>
        <source>Over the action</source>
        <translation>所有角色之上</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Of two props that lie alike, the one with the higher order is on top.</source>
        <translation>同一层的两个装饰物中，顺序较大的在上。</translation>
    </message>
    <message>
        <source>Glows</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>It is at full brightness, whatever the light.</source>
        <translation>无论光照如何，都保持全亮。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Loops from</source>
        <translation>循环起点</translation>
    </message>
    <message>
        <source>As music, it goes on from here each time that it reaches its end.</source>
        <translation>作为音乐时，每次播放到结尾就从这里继续。</translation>
    </message>
    <message>
        <source>Fades in over</source>
        <translation>淡入时长</translation>
    </message>
    <message>
        <source>As music, it comes in over this long, while the music before it fades out.</source>
        <translation>作为音乐时，在这段时间内淡入，之前的音乐同时淡出。</translation>
    </message>
    <message>
        <source>Enemy fire</source>
        <translation>敌方射击</translation>
    </message>
    <message>
        <source>Player&apos;s fire</source>
        <translation>玩家射击</translation>
    </message>
    <message>
        <source>Player hit</source>
        <translation>玩家中弹</translation>
    </message>
    <message>
        <source>Enemy hit</source>
        <translation>敌人中弹</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>Bullets cancelled</source>
        <translation>消弹</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>拾取</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Teleport or respawn</source>
        <translation>传送或复活</translation>
    </message>
    <message>
        <source>Card captured</source>
        <translation>收取符卡</translation>
    </message>
    <message>
        <source>Phase ends</source>
        <translation>阶段结束</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source>Cuts a sprite sheet into cells, which count from 0, row by row.</source>
        <translation>把精灵表切成单元格，从 0 起逐行编号。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>The cells that it plays, such as 0-3, 2, 1. Left empty, it plays all.</source>
        <translation>要播放的单元格，例如 0-3, 2, 1。留空则全部播放。</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>每帧时长</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Hitbox radius</source>
        <translation>判定半径</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Never turns</source>
        <translation>不旋转</translation>
    </message>
    <message>
        <source>Its size as a texture or a prop.</source>
        <translation>作为纹理或装饰物时的大小。</translation>
    </message>
    <message>
        <source>Crisp</source>
        <translation>锐利</translation>
    </message>
    <message>
        <source>For pixel art: its pixels stay square, and are not smoothed.</source>
        <translation>用于像素画：像素保持方形，不做平滑。</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>加色混合</translation>
    </message>
    <message>
        <source>It adds its light to what lies under it.</source>
        <translation>把它的光加到下方的内容上。</translation>
    </message>
    <message>
        <source>Tinted</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>It is stretched from one end of the door to the other.</source>
        <translation>从门的一端拉伸到另一端。</translation>
    </message>
    <message>
        <source>It plays as the player enters.</source>
        <translation>玩家进入时播放。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>The point of the picture that is put at the object&apos;s place.</source>
        <translation>图片中与对象位置对齐的点。</translation>
    </message>
    <message>
        <source>The picture is scaled so that this circle is the object&apos;s own.</source>
        <translation>缩放图片，使这个圆与对象自己的圆重合。</translation>
    </message>
    <message>
        <source>The way that the picture points: 0 is right and 270 is up. With one, it turns as the object does.</source>
        <translation>图片所指的方向：0 为右，270 为上。设置后，它随对象一起旋转。</translation>
    </message>
    <message>
        <source>It is multiplied by the object&apos;s colour.</source>
        <translation>乘以对象的颜色。</translation>
    </message>
</context>
<context>
    <name>FileQuestions</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Overwrite those changes?</source>
        <translation>其他程序修改了“%1”。是否覆盖那些更改？</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>无法写入：%1</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Your scores could not be read, so the tables start empty.</source>
        <translation>无法读取你的成绩，排行榜将从空白开始。</translation>
    </message>
    <message>
        <source>This run could not be saved.</source>
        <translation>无法保存本局。</translation>
    </message>
    <message>
        <source>Best scores: %1</source>
        <translation>最高分：%1</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已通关</translation>
    </message>
    <message>
        <source>No player: just look around</source>
        <translation>没有玩家：随便看看</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <translation>到达出口</translation>
    </message>
    <message>
        <source>Survive for %1</source>
        <translation>坚持 %1</translation>
    </message>
    <message>
        <source>Last as long as you can</source>
        <translation>尽可能坚持下去</translation>
    </message>
    <message>
        <source>Your scores file was damaged. The scores in this game replace it.</source>
        <translation>你的成绩文件已损坏，将用游戏中现有的成绩替换它。</translation>
    </message>
    <message>
        <source>The score is saved, but the replay could not be.</source>
        <translation>成绩已保存，但无法保存回放。</translation>
    </message>
    <message>
        <source>Beat the boss</source>
        <translation>击败首领</translation>
    </message>
    <message>
        <source>Leave again to try once more. The game then closes, whether or not that works.</source>
        <translation>再次退出会重试一次。无论是否成功，游戏都会随即关闭。</translation>
    </message>
    <message>
        <source>Best times: %1</source>
        <translation>最佳用时：%1</translation>
    </message>
    <message>
        <source>The game has no levels.</source>
        <translation>游戏没有关卡。</translation>
    </message>
    <message>
        <source>the replay is of a level that this game does not have, or the level has changed since</source>
        <translation>此回放的关卡不在本游戏中，或关卡已被更改</translation>
    </message>
</context>
<context>
    <name>GameExportDialog</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Levels: %L1</source>
        <translation>关卡：%L1</translation>
    </message>
    <message>
        <source>Players could not get through this game:</source>
        <translation>玩家将无法通关此游戏：</translation>
    </message>
    <message>
        <source>Players can watch how each level is won. Solving may take minutes.</source>
        <translation>玩家可以观看每个关卡的通关方法。求解可能需要几分钟。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export anyway…</source>
        <translation>仍然导出…</translation>
    </message>
    <message>
        <source>Include the solver’s wins as &amp;hints</source>
        <translation>附带求解器的通关过程作为提示(&amp;H)</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>&quot;%1&quot; is not among them</source>
        <translation>“%1”不在其中</translation>
    </message>
    <message>
        <source>a game cannot have more than %1 levels</source>
        <translation>一个游戏最多只能有 %1 个关卡</translation>
    </message>
    <message>
        <source>a path cannot be empty</source>
        <translation>路径不能为空</translation>
    </message>
</context>
<context>
    <name>GameLoop</name>
    <message>
        <source>There is not enough memory to go on.</source>
        <translation>内存不足，无法继续。</translation>
    </message>
    <message>
        <source>Tick %1 is too much work to play live. Use fewer bullets, bounces or steps at once.</source>
        <translation>第 %1 帧的计算量太大，无法实时游玩。请减少同时出现的子弹、反弹或步骤。</translation>
    </message>
</context>
<context>
    <name>GamesScreen</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多游戏</translation>
    </message>
</context>
<context>
    <name>Gif</name>
    <message>
        <source>the GIF would be %1 × %2 pixels, and the limit is %3 a side; choose a smaller scale</source>
        <translation>GIF 将是 %1 × %2 像素，而每边上限为 %3；请选择更小的比例</translation>
    </message>
    <message>
        <source>the GIF would be larger than %1 MiB; choose fewer ticks or a smaller scale</source>
        <translation>GIF 将超过 %1 MiB；请选择更少的帧或更小的比例</translation>
    </message>
</context>
<context>
    <name>GifDialog</name>
    <message>
        <source>Export a GIF</source>
        <translation>导出 GIF</translation>
    </message>
    <message>
        <source>&amp;First tick</source>
        <translation>起始帧(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Last tick</source>
        <translation>结束帧(&amp;L)</translation>
    </message>
    <message>
        <source>The whole arena</source>
        <translation>整个场地</translation>
    </message>
    <message>
        <source>What the player sees</source>
        <translation>玩家所见</translation>
    </message>
    <message>
        <source>&amp;Shows</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>Longer s&amp;ide</source>
        <translation>长边(&amp;I)</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>50 frames a second. Without it there are 25, and the file is smaller.</source>
        <translation>每秒 50 帧。关闭后为 25 帧，文件更小。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, and %L3 seconds long</source>
        <translation>%1 × %2 像素，时长 %L3 秒</translation>
    </message>
    <message>
        <source>The last tick is before the first.</source>
        <translation>结束帧早于起始帧。</translation>
    </message>
    <message>
        <source>S&amp;mooth</source>
        <translation>流畅(&amp;M)</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>HandleMaker</name>
    <message>
        <source>Delete vertex</source>
        <translation>删除顶点</translation>
    </message>
    <message>
        <source>Drag a wire to what it is to drive</source>
        <translation>将连线拖到要驱动的对象</translation>
    </message>
    <message>
        <source>Drag out a path</source>
        <translation>拖出路径</translation>
    </message>
    <message>
        <source>Drag out the next place</source>
        <translation>拖出下一个位置</translation>
    </message>
    <message>
        <source>Drag round to set the spin</source>
        <translation>绕圈拖动以设置旋转</translation>
    </message>
    <message>
        <source>Drag to set the push</source>
        <translation>拖动以设置推力</translation>
    </message>
    <message>
        <source>Drag to scale the backdrop</source>
        <translation>拖动以缩放背景图</translation>
    </message>
    <message>
        <source>Drag to move the backdrop</source>
        <translation>拖动以移动背景图</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Uses N threads. The default is one for each core.</source>
        <translation>使用 N 个线程。默认每个核心一个。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Gloam is a level editor and simulator for maze and bullet-hell games.</source>
        <translation>Gloam 是迷宫与弹幕游戏的关卡编辑器和模拟器。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>&quot;gloam COMMAND --help&quot; lists the options of a command.</source>
        <translation>“gloam 命令 --help”可列出该命令的选项。</translation>
    </message>
</context>
<context>
    <name>HelpScreen</name>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Esc pauses too, and Restart works while paused. The left stick steers, and so does holding the left mouse button. In some levels the mouse or the right stick aims your torch.</source>
        <translation>Esc 也可暂停，暂停时可以重新开始。左摇杆或按住鼠标左键都能移动。在部分关卡中，鼠标或右摇杆控制手电的方向。</translation>
    </message>
    <message>
        <source>This is you</source>
        <translation>这是你</translation>
    </message>
    <message>
        <source>Dodge, but stay close</source>
        <translation>躲开，但要贴近</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <translation>寻找出路</translation>
    </message>
    <message>
        <source>Keys open doors</source>
        <translation>钥匙能开门</translation>
    </message>
    <message>
        <source>Pick things up</source>
        <translation>拾取道具</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Change the controls</source>
        <translation>更改操作</translation>
    </message>
    <message>
        <source>Put a finger down anywhere and push it the way you want to go. A small push moves you slowly. Hold the round buttons with another finger. In some levels a second finger aims your torch.</source>
        <translation>把手指按在任意位置，朝想去的方向推动。轻推则缓慢移动。用另一根手指按住圆形按钮。在部分关卡中，第二根手指控制手电的方向。</translation>
    </message>
    <message>
        <source>While the exit is faint, something else must be done first. Walls are cover.</source>
        <translation>出口暗淡时，说明还有别的事要先做。墙可以作掩体。</translation>
    </message>
    <message>
        <source>Touch a door while you hold its key.</source>
        <translation>带着钥匙碰一下门即可。</translation>
    </message>
    <message>
        <source>These add to your score, and some exits wait for them.</source>
        <translation>它们会增加得分，有些出口要集齐后才会打开。</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>活下去</translation>
    </message>
    <message>
        <source>These restore your health.</source>
        <translation>这些道具会恢复生命。</translation>
    </message>
    <message>
        <source>Only your centre can be hit. Hold Focus to see it and to move slowly.</source>
        <translation>只有中心会被击中。按住低速键可看到判定点并缓慢移动。</translation>
    </message>
    <message>
        <source>Your beam fires by itself.</source>
        <translation>光束会自动发射。</translation>
    </message>
    <message>
        <source>Hold Shoot to fire.</source>
        <translation>按住射击键开火。</translation>
    </message>
    <message>
        <source>A bomb clears the bullets.</source>
        <translation>炸弹可清除子弹。</translation>
    </message>
    <message>
        <source>A near miss is a graze, and the more you graze, the more each one scores.</source>
        <translation>险些被击中即为擦弹，擦弹越多，每次得分越高。</translation>
    </message>
    <message>
        <source>A guard sees only what is in its cone.</source>
        <translation>守卫只能看到视锥内的目标。</translation>
    </message>
    <message>
        <source>Some sentries fire only at what is lit.</source>
        <translation>有些哨兵只朝被照亮的目标开火。</translation>
    </message>
    <message>
        <source>Stay unseen</source>
        <translation>别被发现</translation>
    </message>
    <message>
        <source>Pass the flags</source>
        <translation>经过旗帜</translation>
    </message>
    <message>
        <source>After a defeat, you come back at the last one.</source>
        <translation>倒下后，你会回到最近经过的那面旗帜。</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>Health</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>新纪录</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Graze</source>
        <translation>擦弹</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Bonuses left</source>
        <translation>剩余奖励</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>残机</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>死亡次数</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Spell card</source>
        <translation>符卡</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>收取成功</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
</context>
<context>
    <name>ImageCheck</name>
    <message>
        <source>An image is damaged, and shows nothing: %1</source>
        <translation>有一张图片已损坏，无法显示：%1</translation>
    </message>
</context>
<context>
    <name>ImportedFile</name>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>图片已损坏或不完整</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Pictures and sounds</source>
        <translation>图片和声音</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>this is a sound, and a picture is needed</source>
        <translation>这是声音，而这里需要图片</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
</context>
<context>
    <name>Interpreter</name>
    <message>
        <source>it ran more than the limit of %L1 steps in one tick; a repeat or a call that comes round again needs a wait</source>
        <translation>一帧内执行的步骤超过了 %L1 的上限；重复或循环调用中需要有等待</translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation>%1 不是有限的数</translation>
    </message>
    <message>
        <source>pattern “%1” stopped on tick %2: %3</source>
        <translation>弹幕“%1”在第 %2 帧停止：%3</translation>
    </message>
    <message>
        <source>phase %1 of “%2” stopped on tick %3: %4</source>
        <translation>“%2”的阶段 %1 在第 %3 帧停止：%4</translation>
    </message>
    <message>
        <source>it fired more than the limit of %L1 live lasers</source>
        <translation>发射的激光超过了 %L1 道的上限</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>must be a number from %1 to %2, not &quot;%3&quot;</source>
        <translation>必须是 %1 到 %2 之间的数，而不是“%3”</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2, not &quot;%3&quot;</source>
        <translation>必须是 %1 到 %2 之间的整数，而不是“%3”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>“%1”不是下列之一：%2</translation>
    </message>
    <message>
        <source>must be two numbers such as 120,45.5, not &quot;%1&quot;</source>
        <translation>必须是两个数，如 120,45.5，而不是“%1”</translation>
    </message>
    <message>
        <source>must be a whole number from 0 up, not &quot;%1&quot;</source>
        <translation>必须是不小于 0 的整数，而不是“%1”</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1：警告：%2</translation>
    </message>
    <message>
        <source>easy, normal (the default) or lunatic.</source>
        <translation>easy、normal（默认）或 lunatic。</translation>
    </message>
    <message>
        <source>The seed of the random numbers. The default is 1.</source>
        <translation>随机数的种子。默认为 1。</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>%1 is beyond the limit of %2 for whole numbers</source>
        <translation>%1 超过了整数的上限 %2</translation>
    </message>
    <message>
        <source>must be a whole number, not %1</source>
        <translation>必须是整数，而不是 %1</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>必须是%1，而不是%2</translation>
    </message>
</context>
<context>
    <name>JsonDocument</name>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>这不是 UTF-8 文本；请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>text holds a tab or another control character; write a tab as \t</source>
        <translation>文本中含有制表符或其他控制字符；制表符请写作 \t</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing</source>
        <translation>缺少右引号</translation>
    </message>
    <message>
        <source>the file ends too early, or its brackets do not pair up</source>
        <translation>文件提前结束，或括号不配对</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON 不支持注释</translation>
    </message>
    <message>
        <source>not valid JSON at or just before “%1”; check the commas, quotation marks and brackets</source>
        <translation>“%1”处或其前面不是有效的 JSON；请检查逗号、引号和括号</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>the file has more than %1 points and other lists; the limit on segments is %2</source>
        <translation>文件中的点及其他列表超过 %1 个；线段数上限为 %2</translation>
    </message>
</context>
<context>
    <name>LauncherTool</name>
    <message>
        <source>Click to place fireworks, or drag to set how far they scatter too.</source>
        <translation>点击放置烟花，或拖动以同时设定散布范围。</translation>
    </message>
    <message>
        <source>Place fireworks</source>
        <translation>放置烟花</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>the level has %1 segments; the limit is %2</source>
        <translation>关卡有 %1 条线段；上限为 %2</translation>
    </message>
    <message>
        <source>two objects have the id %1</source>
        <translation>有两个对象的编号都是 %1</translation>
    </message>
    <message>
        <source>the sprites and sounds take %1 MiB together; the limit is %2</source>
        <translation>精灵和声音共占 %1 MiB；上限为 %2</translation>
    </message>
</context>
<context>
    <name>LevelFile</name>
    <message>
        <source>this is not a level (which has &quot;format&quot;: &quot;gloam-level&quot;), nor another kind of file that Gloam reads: a game, a pack, a pattern, BulletML, a Tiled map, a Universal VTT map, or a picture to trace, such as PNG or JPEG</source>
        <translation>这不是关卡（应含 &quot;format&quot;: &quot;gloam-level&quot;），也不是 Gloam 能读取的其他文件：游戏、游戏包、弹幕、BulletML、Tiled 地图、Universal VTT 地图，或用于描摹的图片（如 PNG 或 JPEG）</translation>
    </message>
    <message>
        <source>this is a whole game, where one level is needed</source>
        <translation>这是整个游戏，而此处需要单个关卡</translation>
    </message>
    <message>
        <source>only a map that was made in Tiled can refresh a level</source>
        <translation>只有用 Tiled 制作的地图才能刷新关卡</translation>
    </message>
    <message>
        <source>this is a picture, and not a pattern or BulletML</source>
        <translation>这是图片，而不是弹幕或 BulletML</translation>
    </message>
</context>
<context>
    <name>LevelItem</name>
    <message>
        <source>Previewing %1</source>
        <translation>正在预览 %1</translation>
    </message>
    <message>
        <source>Muted waves: %1</source>
        <translation>已屏蔽的波次：%1</translation>
    </message>
</context>
<context>
    <name>LevelScreen</name>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Watch the best run</source>
        <translation>观看最佳一局</translation>
    </message>
    <message>
        <source>Watch the last run</source>
        <translation>观看上一局</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Watch a hint</source>
        <translation>观看提示</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>打开回放…</translation>
    </message>
    <message>
        <source>Practise a spell card</source>
        <translation>符卡练习</translation>
    </message>
</context>
<context>
    <name>LevelSelectScreen</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>无法游玩</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最高分：%1</translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>你的关卡</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>打开回放…</translation>
    </message>
    <message>
        <source>Open a level…</source>
        <translation>打开关卡…</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>更多关卡</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First light</source>
        <translation>初光</translation>
    </message>
    <message>
        <source>Find your way to the green exit. Walls and pillars stop both light and bullets.</source>
        <translation>找到通往绿色出口的路。墙和柱子能挡住光和子弹。</translation>
    </message>
    <message>
        <source>A torch in the dark</source>
        <translation>暗夜孤灯</translation>
    </message>
    <message>
        <source>Your torch points where you walk. Follow the candles, and mind the wisps.</source>
        <translation>手电照向你行走的方向。跟着烛光走，当心鬼火。</translation>
    </message>
    <message>
        <source>Take cover</source>
        <translation>寻找掩体</translation>
    </message>
    <message>
        <source>The sun fires wherever it shines. Dash from shadow to shadow between its waves.</source>
        <translation>阳光照到哪里，子弹就打到哪里。趁两波之间在阴影间穿行。</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>钥匙与门</translation>
    </message>
    <message>
        <source>Each key opens the door that bears its sign. Light spills through as you go.</source>
        <translation>每把钥匙能打开带有相同标记的门。一路前行，光也随之涌入。</translation>
    </message>
    <message>
        <source>Searchlights</source>
        <translation>探照灯</translation>
    </message>
    <message>
        <source>The sentries fire only when you are lit. Wait for the beams to pass, and fetch the key.</source>
        <translation>哨兵只在你被照亮时开火。等光束扫过，再去拿钥匙。</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>跳弹</translation>
    </message>
    <message>
        <source>Here the walls throw bullets back. Hold focus to thread them, and last thirty seconds.</source>
        <translation>这里的墙会弹回子弹。按住低速键穿行其间，坚持三十秒。</translation>
    </message>
    <message>
        <source>The spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>These bullets pass through walls. Wind your way to the middle between the arms.</source>
        <translation>这些子弹能穿墙。在旋臂之间绕行，抵达中心。</translation>
    </message>
    <message>
        <source>The Warden</source>
        <translation>守卫者</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Flyers, divers and a boss that keeps coming back. Graze bullets to score.</source>
        <translation>飞行机、俯冲机和不断重来的首领。擦弹可以得分。</translation>
    </message>
    <message>
        <source>Shadow play</source>
        <translation>影戏</translation>
    </message>
    <message>
        <source>A toy: move the pointer, and six polygons cast their shadows.</source>
        <translation>小玩具：移动指针，六个多边形便投下影子。</translation>
    </message>
    <message>
        <source>Flashlight</source>
        <translation>手电筒</translation>
    </message>
    <message>
        <source>A toy: move the pointer, and a flashlight reveals the picture.</source>
        <translation>小玩具：移动指针，手电筒便照出图画。</translation>
    </message>
    <message>
        <source>Your beam fires by itself. Pillars stop it, and stop the Warden’s bullets too.</source>
        <translation>光束会自动发射。柱子会挡住光束，也会挡住守卫者的子弹。</translation>
    </message>
    <message>
        <source>Find the light. Dodge the rest.</source>
        <translation>寻找光明，躲开其余。</translation>
    </message>
    <message>
        <source>The Warden has fallen, and its lamps go out one by one. Over the walls, the sky is turning grey: you have outlasted the night.</source>
        <translation>守卫者倒下了，它的灯一盏接一盏熄灭。墙外的天色渐渐发白：你熬过了这个夜晚。</translation>
    </message>
    <message>
        <source>Gloam</source>
        <translation>Gloam</translation>
    </message>
    <message>
        <source>Mothlight</source>
        <translation>蛾之光</translation>
    </message>
    <message>
        <source>One moth against a sun that will not set.</source>
        <translation>一只飞蛾，对抗不落的太阳。</translation>
    </message>
    <message>
        <source>The brass sun closes her eyes, and the sky begins to turn again. Starlight falls through the windows of the nave, and down in the marsh one firefly is showing off. Luna folds her wings. It is a good night.</source>
        <translation>黄铜太阳闭上了眼睛，天空重新开始转动。星光透过中殿的窗户洒落，沼泽里有一只萤火虫正在炫耀。露娜收起了翅膀。这是个美好的夜晚。</translation>
    </message>
    <message>
        <source>Lantern Marsh</source>
        <translation>灯笼沼泽</translation>
    </message>
    <message>
        <source>Follow the stream to the tower. Where a stone casts a shadow, the water cannot reach you.</source>
        <translation>沿着溪流前往高塔。在石头的阴影里，水流碰不到你。</translation>
    </message>
    <message>
        <source>Demoiselle</source>
        <translation>豆娘</translation>
    </message>
    <message>
        <source>Another moth for the tower? They all burn, you know.</source>
        <translation>又一只去高塔的飞蛾？它们可都被烧掉了。</translation>
    </message>
    <message>
        <source>I am not going there to admire it.</source>
        <translation>我可不是去欣赏它的。</translation>
    </message>
    <message>
        <source>Luna</source>
        <translation>露娜</translation>
    </message>
    <message>
        <source>Then show me that you can fly.</source>
        <translation>那就让我看看你会不会飞。</translation>
    </message>
    <message>
        <source>Lotus in Bloom</source>
        <translation>莲华盛开</translation>
    </message>
    <message>
        <source>Rain on Still Water</source>
        <translation>雨落静水</translation>
    </message>
    <message>
        <source>Stones in the Stream</source>
        <translation>溪中之石</translation>
    </message>
    <message>
        <source>Glim</source>
        <translation>微萤</translation>
    </message>
    <message>
        <source>Nobody sees me shine any more. Let me borrow some dark!</source>
        <translation>再也没人看得见我发光了。让我借点黑暗吧！</translation>
    </message>
    <message>
        <source>Firefly Waltz</source>
        <translation>萤火圆舞曲</translation>
    </message>
    <message>
        <source>If you find the night, bring it back.</source>
        <translation>要是找到了黑夜，就把它带回来。</translation>
    </message>
    <message>
        <source>The Glass Nave</source>
        <translation>琉璃中殿</translation>
    </message>
    <message>
        <source>The way up leads through a hall of pillars, prisms and mirrors. Watch where each thing will bounce.</source>
        <translation>向上的路要穿过满是石柱、棱镜和镜子的大厅。留意每样东西会弹向何处。</translation>
    </message>
    <message>
        <source>Filigree</source>
        <translation>银丝</translation>
    </message>
    <message>
        <source>Endless day, and every window of mine aglow. Why end it?</source>
        <translation>白昼无尽，我的每扇窗都在发光。何必结束它？</translation>
    </message>
    <message>
        <source>Your glass would look lovely by starlight.</source>
        <translation>你的彩窗在星光下会很美。</translation>
    </message>
    <message>
        <source>Flatterer. Do step into my parlour.</source>
        <translation>真会说话。请到我的客厅来吧。</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>玫瑰花窗</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>镜厅</translation>
    </message>
    <message>
        <source>Silk and Dew</source>
        <translation>蛛丝与露珠</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>圣甲虫</translation>
    </message>
    <message>
        <source>Halt! All light that passes here must be sorted.</source>
        <translation>站住！经过这里的光都必须分类。</translation>
    </message>
    <message>
        <source>Seven Colours of White</source>
        <translation>白之七色</translation>
    </message>
    <message>
        <source>You do not fit in any of my colours. Go on up.</source>
        <translation>我的哪种颜色都容不下你。上去吧。</translation>
    </message>
    <message>
        <source>The Orrery</source>
        <translation>天象仪</translation>
    </message>
    <message>
        <source>Above the clouds, a clockwork sun has stopped the sky. Keep out of the light.</source>
        <translation>云层之上，发条太阳让天空停止了转动。避开光亮。</translation>
    </message>
    <message>
        <source>Deathwatch</source>
        <translation>报时虫</translation>
    </message>
    <message>
        <source>It is noon, and all is well. What my lamps find, my eyes shoot.</source>
        <translation>正午时分，平安无事。我的灯照到什么，我的眼就射什么。</translation>
    </message>
    <message>
        <source>Searchlight Patrol</source>
        <translation>探照巡逻</translation>
    </message>
    <message>
        <source>One minute past noon? Oh dear. Oh dear.</source>
        <translation>十二点零一分？哎呀，哎呀。</translation>
    </message>
    <message>
        <source>Meridian</source>
        <translation>正午</translation>
    </message>
    <message>
        <source>Come closer, little moth. Everyone does.</source>
        <translation>靠近些，小飞蛾。大家都会靠过来的。</translation>
    </message>
    <message>
        <source>Everyone is tired. It has been noon for a year.</source>
        <translation>大家都累了。正午已经持续一年了。</translation>
    </message>
    <message>
        <source>If I set, who will remember me?</source>
        <translation>我若落下，谁还会记得我？</translation>
    </message>
    <message>
        <source>All of us, until morning.</source>
        <translation>我们都会记得，直到天明。</translation>
    </message>
    <message>
        <source>Escapement</source>
        <translation>擒纵轮</translation>
    </message>
    <message>
        <source>Music of the Spheres</source>
        <translation>天球之乐</translation>
    </message>
    <message>
        <source>Total Eclipse</source>
        <translation>日全食</translation>
    </message>
    <message>
        <source>The Last Sunset</source>
        <translation>最后的日落</translation>
    </message>
    <message>
        <source>So that is what the stars look like.</source>
        <translation>原来星星是这个样子的。</translation>
    </message>
    <message>
        <source>Sleep well. We will wake you.</source>
        <translation>好好睡吧。我们会叫醒你的。</translation>
    </message>
    <message>
        <source>The Stolen Moon</source>
        <translation>被偷走的月亮</translation>
    </message>
    <message>
        <source>The king has caged the moon. Steal it back.</source>
        <translation>国王把月亮关进了笼子。去把它偷回来。</translation>
    </message>
    <message>
        <source>The cage swings open, and the moon slips out over the roofs like a lantern let go. The king will have to read by candlelight. Far below, a small fox trots home, and can see the way.</source>
        <translation>笼门打开，月亮像一盏放飞的天灯，从屋顶上飘走了。国王只好点着蜡烛看书。远远的地面上，一只小狐狸小跑着回家，这回看得清路了。</translation>
    </message>
    <message>
        <source>The Thorn Garden</source>
        <translation>荆棘花园</translation>
    </message>
    <message>
        <source>Gather the drops to open the way out. All that is red hurts.</source>
        <translation>收集光滴，打开出口。红色的东西都会伤人。</translation>
    </message>
    <message>
        <source>The Night Watch</source>
        <translation>夜巡</translation>
    </message>
    <message>
        <source>The guards never miss, but they see only what their lanterns show.</source>
        <translation>守卫百发百中，但他们只看得见灯笼照到的地方。</translation>
    </message>
    <message>
        <source>The Gatehouse</source>
        <translation>门楼</translation>
    </message>
    <message>
        <source>Each plate lifts a gate, but not for long.</source>
        <translation>每块压力板都能升起一道闸门，但撑不了多久。</translation>
    </message>
    <message>
        <source>A gold plate opens its gate for a few seconds. Look at the way first, and then run.</source>
        <translation>金色压力板能让闸门打开几秒。先看好路，再跑。</translation>
    </message>
    <message>
        <source>The Canals</source>
        <translation>水渠</translation>
    </message>
    <message>
        <source>The water is the only way in, and it goes where it likes.</source>
        <translation>水路是唯一的入口，而水只管往它想去的地方流。</translation>
    </message>
    <message>
        <source>The current carries you along. Steer between the thorns.</source>
        <translation>水流会带着你走。从荆棘之间穿过去。</translation>
    </message>
    <message>
        <source>The Mill Courts</source>
        <translation>风车庭院</translation>
    </message>
    <message>
        <source>The blades never stop. Step in behind one, and walk round with it.</source>
        <translation>叶片永不停歇。跟在一片后面，随它绕行。</translation>
    </message>
    <message>
        <source>Walk round with the blades. If you are caught, you come back at the last flag.</source>
        <translation>跟着叶片绕行。失手后会回到上一面旗帜。</translation>
    </message>
    <message>
        <source>The Hall of Mirrors</source>
        <translation>镜厅</translation>
    </message>
    <message>
        <source>These rooms have no doors, but each has a mirror.</source>
        <translation>这些房间没有门，但每间都有一面镜子。</translation>
    </message>
    <message>
        <source>A drop of moonlight wakes the mirror in its room. Step in, and you come out at the end of its thread.</source>
        <translation>一滴月光会唤醒同一房间里的镜子。走进去，你就会从丝线的另一头出来。</translation>
    </message>
    <message>
        <source>The Cellars</source>
        <translation>地窖</translation>
    </message>
    <message>
        <source>Two keys lie somewhere in the dark, and you are not alone down here.</source>
        <translation>黑暗中藏着两把钥匙，而这下面不止你一个。</translation>
    </message>
    <message>
        <source>You see only what is in your line of sight. Find the key that matches each door.</source>
        <translation>你只能看见视线所及之处。为每扇门找到对应的钥匙。</translation>
    </message>
    <message>
        <source>The Clock Tower</source>
        <translation>钟楼</translation>
    </message>
    <message>
        <source>Belts, hammers, blades and a gate, all keeping the same time.</source>
        <translation>传送带、重锤、叶片和闸门，全都踩着同一个节拍。</translation>
    </message>
    <message>
        <source>Count the beat of the hammers before you step on the belt.</source>
        <translation>踏上传送带之前，先数准重锤的节拍。</translation>
    </message>
    <message>
        <source>The Court of Owls</source>
        <translation>猫头鹰庭院</translation>
    </message>
    <message>
        <source>The owls shoot at whatever the light falls on. Stay in the shadows.</source>
        <translation>光照到什么，猫头鹰就射什么。待在阴影里。</translation>
    </message>
    <message>
        <source>Owls see only what is lit. Wait for the light to pass, or walk in a shadow.</source>
        <translation>猫头鹰只看得见被照亮的东西。等光扫过去，或者走在影子里。</translation>
    </message>
    <message>
        <source>The Moon’s Cage</source>
        <translation>月亮的囚笼</translation>
    </message>
    <message>
        <source>Three locks hold the moon. Its own light will give you away.</source>
        <translation>三道锁困住了月亮。它的光会暴露你的行踪。</translation>
    </message>
    <message>
        <source>Press the three plates to open the cage. Walk in the shadows of the shutters.</source>
        <translation>踩下三块压力板，打开笼子。走在遮光板的影子里。</translation>
    </message>
    <message>
        <source>warden</source>
        <translation>守卫者</translation>
    </message>
    <message>
        <source>boss</source>
        <translation>首领</translation>
    </message>
    <message>
        <source>Gather the drops that fell from the moon, and keep clear of all that is red.</source>
        <translation>收集月亮洒落的光滴，远离一切红色的东西。</translation>
    </message>
    <message>
        <source>A green flag saves your place. If you are caught, you come back to it.</source>
        <translation>绿色的旗帜会记下你的位置。失手后会回到这里。</translation>
    </message>
    <message>
        <source>Keep out of the yellow cones. Hedges hide you, and guards see only what is ahead.</source>
        <translation>避开黄色的视野。树篱能藏住你，守卫只看得见前方。</translation>
    </message>
</context>
<context>
    <name>LightTool</name>
    <message>
        <source>Shines</source>
        <translation>照射</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>四周</translation>
    </message>
    <message>
        <source>In a cone</source>
        <translation>锥形</translation>
    </message>
    <message>
        <source>Click to place a light, or drag to set its radius too.</source>
        <translation>点击放置光源，或拖动以同时设定半径。</translation>
    </message>
    <message>
        <source>Place light</source>
        <translation>放置光源</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>cannot open a window: %1
The editor and the game need a display; the other commands do not.</source>
        <translation>无法打开窗口：%1
编辑器和游戏需要显示环境，其他命令不需要。</translation>
    </message>
</context>
<context>
    <name>MapUse</name>
    <message>
        <source>solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>art</source>
        <translation>美术</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>object</source>
        <translation>对象</translation>
    </message>
</context>
<context>
    <name>Maps</name>
    <message>
        <source>the map has more keys and values than the limit of %1</source>
        <translation>地图的键和值超过了 %1 的上限</translation>
    </message>
    <message>
        <source>apart from images, the map is larger than the limit of %1 MiB</source>
        <translation>不计图像，地图也超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the map has more objects than the limit of %1</source>
        <translation>地图的对象超过了 %1 的上限</translation>
    </message>
    <message>
        <source>the map&apos;s custom properties are longer than the limit of %1 characters</source>
        <translation>地图的自定义属性超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>objects that were edited here and are no longer in the map: %1 removed</source>
        <translation>在此编辑过但已不在地图中的对象：已移除 %1 个</translation>
    </message>
    <message>
        <source>the map&apos;s tile layers have more cells than the limit of %1</source>
        <translation>地图图块层的格数超过了 %1 的上限</translation>
    </message>
    <message>
        <source>the solid areas make more segments than the limit of %1</source>
        <translation>实心区域产生的线段超过了 %1 的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now missing or damaged, and the level would lose what came from it</source>
        <translation>“%1”现已缺失或损坏，关卡会失去来自它的内容</translation>
    </message>
    <message>
        <source>the map&apos;s objects have more points than the limit of %1</source>
        <translation>地图对象的点数超过上限 %1</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>there is too little room for a maze with corridors this wide</source>
        <translation>空间太小，放不下走廊这么宽的迷宫</translation>
    </message>
    <message>
        <source>the maze would have more cells than the limit of %1</source>
        <translation>迷宫的格子数将超过 %1 的上限</translation>
    </message>
</context>
<context>
    <name>MazeCommand</name>
    <message>
        <source>How many cells wide and high it is, such as 20x15.</source>
        <translation>宽和高各有多少格，如 20x15。</translation>
    </message>
    <message>
        <source>Gives the player no light to carry.</source>
        <translation>不让玩家携带光源。</translation>
    </message>
    <message>
        <source>Writes a playable maze, with a player and an exit.</source>
        <translation>生成一个带玩家和出口、可直接游玩的迷宫。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>下列之一：%1。</translation>
    </message>
    <message>
        <source>The default is %1.</source>
        <translation>默认为 %1。</translation>
    </message>
    <message>
        <source>must be a width and a height such as 20x15, of two cells at least, not &quot;%1&quot;</source>
        <translation>必须是宽和高，如 20x15，且至少有两格，而不是“%1”</translation>
    </message>
    <message>
        <source>the maze would be larger than the limit of %1 pixels a side</source>
        <translation>迷宫的边长将超过 %1 像素的上限</translation>
    </message>
</context>
<context>
    <name>MechanismCheck</name>
    <message>
        <source>Move it to a free place</source>
        <translation>移到空处</translation>
    </message>
    <message>
        <source>A teleporter leads out of the arena.</source>
        <translation>有传送器通向场地之外。</translation>
    </message>
    <message>
        <source>A teleporter leads into a solid.</source>
        <translation>有传送器通向实体内部。</translation>
    </message>
    <message>
        <source>A teleporter leads into something that hurts.</source>
        <translation>有传送器通向会造成伤害的地方。</translation>
    </message>
    <message>
        <source>A checkpoint is never used, because the rules give no lives to come back with.</source>
        <translation>有检查点永远用不上，因为规则没有给出可复活的生命数。</translation>
    </message>
    <message>
        <source>A checkpoint lies outside the arena.</source>
        <translation>有检查点位于场地之外。</translation>
    </message>
    <message>
        <source>A checkpoint lies inside a solid.</source>
        <translation>有检查点位于实体内部。</translation>
    </message>
    <message>
        <source>A checkpoint lies in something that hurts.</source>
        <translation>有检查点位于会造成伤害的地方。</translation>
    </message>
    <message>
        <source>A zone does nothing.</source>
        <translation>有区域不起任何作用。</translation>
    </message>
    <message>
        <source>Remove the zone</source>
        <translation>移除区域</translation>
    </message>
    <message>
        <source>The rests on a path take %1 ticks, which leaves none of its period of %2 to move in.</source>
        <translation>路径上的停留共需 %1 帧，%2 帧的周期内没有时间移动。</translation>
    </message>
    <message>
        <source>Lengthen the period</source>
        <translation>延长周期</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>难度：%1</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Clear the list</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>排列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>游玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Mo&amp;re games</source>
        <translation>更多游戏(&amp;R)</translation>
    </message>
</context>
<context>
    <name>NamedRow</name>
    <message>
        <source>Add a name…</source>
        <translation>添加名称…</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>清除 %1</translation>
    </message>
</context>
<context>
    <name>NoticeScreen</name>
    <message>
        <source>Main menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>出了点问题</translation>
    </message>
</context>
<context>
    <name>NumberRow</name>
    <message>
        <source>must be a number</source>
        <translation>必须是数</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>w</source>
        <comment>width</comment>
        <translation>宽</translation>
    </message>
    <message>
        <source>h</source>
        <comment>height</comment>
        <translation>高</translation>
    </message>
    <message>
        <source>Add a region</source>
        <translation>添加区域</translation>
    </message>
    <message>
        <source>Remove the region</source>
        <translation>移除区域</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>必须是整数</translation>
    </message>
    <message>
        <source>is too large</source>
        <translation>太大了</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>Add a place</source>
        <translation>添加位置</translation>
    </message>
    <message>
        <source>Remove the place</source>
        <translation>删除位置</translation>
    </message>
</context>
<context>
    <name>Omissions</name>
    <message>
        <source>left out: %1 (%2)</source>
        <translation>已略去：%1（%2）</translation>
    </message>
</context>
<context>
    <name>OpeningCheck</name>
    <message>
        <source>The level stops in its first second: %1</source>
        <translation>关卡在第一秒内就停止了：%1</translation>
    </message>
    <message>
        <source>The player is hit in the first second, however they move (%1).</source>
        <translation>无论怎样移动，玩家都会在第一秒内中弹（%1）。</translation>
    </message>
    <message>
        <source>The first second is so much work that it was not checked in full, and the game may not keep up with it.</source>
        <translation>第一秒的计算量太大，未能完整检查，游戏也可能跟不上。</translation>
    </message>
</context>
<context>
    <name>OpeningTool</name>
    <message>
        <source>Click a wall to cut a door, a window or a gap into it, or drag along it to choose the width.</source>
        <translation>点击墙以开出门、窗或缺口，或沿墙拖动以决定宽度。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>开出</translation>
    </message>
    <message>
        <source>A door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>A window</source>
        <translation>窗</translation>
    </message>
    <message>
        <source>A gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>There is no wall here to cut.</source>
        <translation>这里没有可开口的墙。</translation>
    </message>
    <message>
        <source>Cut door</source>
        <translation>开门洞</translation>
    </message>
    <message>
        <source>Cut window</source>
        <translation>开窗</translation>
    </message>
    <message>
        <source>Cut gap</source>
        <translation>开缺口</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>the browser no longer has it</source>
        <translation>浏览器中已没有此文件</translation>
    </message>
    <message>
        <source>the browser has no room left for it</source>
        <translation>浏览器已没有足够的存储空间</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>it cannot be read, or is too large</source>
        <translation>无法读取，或文件过大</translation>
    </message>
    <message>
        <source>Scores and settings cannot be kept here. They last until the page is closed.</source>
        <translation>此处无法保存分数和设置，它们只保留到页面关闭为止。</translation>
    </message>
    <message>
        <source>this browser cannot decode it</source>
        <translation>此浏览器无法解码</translation>
    </message>
    <message>
        <source>This game needs JavaScript and a newer browser, such as Chrome 97, Firefox 113 or Safari 16.4.</source>
        <translation>此游戏需要 JavaScript 和较新的浏览器，例如 Chrome 97、Firefox 113 或 Safari 16.4。</translation>
    </message>
    <message>
        <source>The game has stopped.</source>
        <translation>游戏已停止。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新启动</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>Emitter %1</source>
        <translation>发射器 %1</translation>
    </message>
    <message>
        <source>There is no whole number from %1 to %2.</source>
        <translation>%1 至 %2 之间没有整数。</translation>
    </message>
</context>
<context>
    <name>PathTool</name>
    <message>
        <source>Click the places on the path. Enter finishes, Backspace steps back, Esc cancels.</source>
        <translation>点击路径上的各点。Enter 完成，Backspace 退一步，Esc 取消。</translation>
    </message>
    <message>
        <source>Draw path</source>
        <translation>绘制路径</translation>
    </message>
</context>
<context>
    <name>PatternCheck</name>
    <message>
        <source>The level has no enemy type &quot;%1&quot;.</source>
        <translation>关卡中没有敌人类型“%1”。</translation>
    </message>
    <message>
        <source>The level has no pattern &quot;%1&quot;.</source>
        <translation>关卡中没有弹幕“%1”。</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; calls &quot;%2&quot;, which the level does not have.</source>
        <translation>弹幕“%1”调用了关卡中没有的“%2”。</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; never fires.</source>
        <translation>弹幕“%1”从不发射。</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; fires nothing on some difficulties (%2).</source>
        <translation>弹幕“%1”在某些难度下不发射任何子弹（%2）。</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; is so much work that it was not checked in full.</source>
        <translation>弹幕“%1”的计算量太大，未能完整检查。</translation>
    </message>
    <message>
        <source>A script runs away: %1</source>
        <translation>脚本失控：%1</translation>
    </message>
    <message>
        <source>pattern “%1”: %2</source>
        <translation>弹幕“%1”：%2</translation>
    </message>
</context>
<context>
    <name>PatternCommand</name>
    <message>
        <source>Runs a pattern or BulletML file from (0, 0), with no arena.</source>
        <translation>从 (0, 0) 运行弹幕或 BulletML 文件，不设场地。</translation>
    </message>
    <message>
        <source>How many ticks to run.</source>
        <translation>运行多少帧。</translation>
    </message>
    <message>
        <source>The rank, from 0 to 1. By default it follows the difficulty.</source>
        <translation>rank 值，从 0 到 1。默认随难度而定。</translation>
    </message>
    <message>
        <source>Where the player is. The default is 0,300.</source>
        <translation>玩家的位置。默认为 0,300。</translation>
    </message>
    <message>
        <source>A value from 0 to 1 to use for every random number.</source>
        <translation>用于所有随机数的值，从 0 到 1。</translation>
    </message>
    <message>
        <source>List the place of each bullet and laser.</source>
        <translation>列出每颗子弹和每道激光的位置。</translation>
    </message>
</context>
<context>
    <name>PatternFile</name>
    <message>
        <source>there is no pattern &quot;%1&quot;</source>
        <translation>没有弹幕“%1”</translation>
    </message>
</context>
<context>
    <name>PauseScreen</name>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>结束游戏</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Watch a hint</source>
        <translation>观看提示</translation>
    </message>
</context>
<context>
    <name>PhaseLabel</name>
    <message>
        <source>Phase %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>PhaseStart</name>
    <message>
        <source>no phase is named “%1”; no wave sends an enemy with a named phase</source>
        <translation>没有名为“%1”的阶段；没有哪一波派出带有命名阶段的敌人</translation>
    </message>
    <message>
        <source>no phase is named “%1”; the names are: %2</source>
        <translation>没有名为“%1”的阶段；现有名称为：%2</translation>
    </message>
    <message>
        <source>the run starts at a phase that the level does not have</source>
        <translation>本局起始的阶段在关卡中不存在</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>this is not a bitmap image such as PNG, JPEG or WebP</source>
        <translation>这不是 PNG、JPEG 或 WebP 等位图</translation>
    </message>
    <message>
        <source>the image is %1 × %2; the limit is %3 a side and %4 megapixels</source>
        <translation>图像为 %1 × %2；上限是边长 %3、%4 百万像素</translation>
    </message>
    <message>
        <source>there is not enough memory for an image of %1 × %2</source>
        <translation>内存不足，无法载入 %1 × %2 的图像</translation>
    </message>
</context>
<context>
    <name>PictureRow</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像 (%1)</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>移除图片</translation>
    </message>
</context>
<context>
    <name>PlacementCheck</name>
    <message>
        <source>The level has no player.</source>
        <translation>关卡中没有玩家。</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Move it out</source>
        <translation>移出来</translation>
    </message>
    <message>
        <source>The goal is to beat a boss, but no wave brings one.</source>
        <translation>目标是击败首领，但没有任何波次带来首领。</translation>
    </message>
    <message>
        <source>The goal is to reach an exit, but there is none.</source>
        <translation>目标是到达出口，但没有出口。</translation>
    </message>
    <message>
        <source>The level has no goal. Add an exit, or choose a goal in its rules.</source>
        <translation>关卡没有目标。请添加出口，或在规则中选择目标。</translation>
    </message>
    <message>
        <source>Add an exit</source>
        <translation>添加出口</translation>
    </message>
    <message>
        <source>A door needs the key &quot;%1&quot;, which is not in the level.</source>
        <translation>有扇门需要钥匙“%1”，但关卡中没有它。</translation>
    </message>
    <message>
        <source>Add the key</source>
        <translation>添加钥匙</translation>
    </message>
    <message>
        <source>The player starts inside a solid.</source>
        <translation>玩家的起点在实体内部。</translation>
    </message>
    <message>
        <source>A token lies inside a solid.</source>
        <translation>有棋子位于实体内部。</translation>
    </message>
    <message>
        <source>A light lies inside a solid, and lights nothing.</source>
        <translation>有光源位于实体内部，照不到任何地方。</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>游戏中</translation>
    </message>
    <message>
        <source>Turn the screen for a larger picture.</source>
        <translation>横置屏幕可获得更大的画面。</translation>
    </message>
</context>
<context>
    <name>Playtest</name>
    <message>
        <source>Playtest</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Invulnerable: on</source>
        <translation>无敌：开</translation>
    </message>
    <message>
        <source>Invulnerable: off</source>
        <translation>无敌：关</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>Drag in the level to draw a wall</source>
        <translation>在关卡中拖动可画墙</translation>
    </message>
    <message>
        <source>The run has stopped</source>
        <translation>本局已停止</translation>
    </message>
    <message>
        <source>Winding forward</source>
        <translation>正在快进</translation>
    </message>
    <message>
        <source>You can still draw walls</source>
        <translation>你仍然可以画墙</translation>
    </message>
    <message>
        <source>Hits taken: %1</source>
        <translation>中弹次数：%1</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Safe for a moment</source>
        <translation>暂时无敌</translation>
    </message>
    <message>
        <source>Muted waves: %1</source>
        <translation>已屏蔽的波次：%1</translation>
    </message>
</context>
<context>
    <name>PointsRow</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Add a point after this one</source>
        <translation>在此点之后添加一点</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>移除此点</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
</context>
<context>
    <name>PolygonTool</name>
    <message>
        <source>Click the next corner. Enter or the first corner finishes, Backspace steps back, Esc cancels.</source>
        <translation>点击下一个角。按 Enter 或点击第一个角完成，Backspace 退一步，Esc 取消。</translation>
    </message>
    <message>
        <source>Click the corners of a solid polygon. Ctrl suspends snapping.</source>
        <translation>依次点击实心多边形的各个角。按住 Ctrl 暂停吸附。</translation>
    </message>
    <message>
        <source>Draw polygon</source>
        <translation>绘制多边形</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Single</source>
        <translation>单发</translation>
    </message>
    <message>
        <source>One bullet after another, the way the emitter points.</source>
        <translation>朝发射器所指的方向一发接一发。</translation>
    </message>
    <message>
        <source>Aimed</source>
        <translation>自机狙</translation>
    </message>
    <message>
        <source>Short bursts straight at the player.</source>
        <translation>直冲玩家的短促连射。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Even rings, each filling the gaps of the last.</source>
        <translation>均匀的圆环，每一环填补上一环的空隙。</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Arms that wind round and round.</source>
        <translation>不停旋转的旋臂。</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>Fans at the player, odd and even in turn.</source>
        <translation>朝向玩家的扇形，奇数弹与偶数弹交替。</translation>
    </message>
    <message>
        <source>Lances</source>
        <translation>长枪</translation>
    </message>
    <message>
        <source>Lines that stretch as they fly, one of them at the player.</source>
        <translation>飞行中不断拉长的直线，其中一条指向玩家。</translation>
    </message>
    <message>
        <source>Flamethrower</source>
        <translation>喷火器</translation>
    </message>
    <message>
        <source>A short jet of flame that swings from side to side.</source>
        <translation>左右摆动的短促火舌。</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>Rings whose speeds rise and fall to form petals.</source>
        <translation>速度起伏、形成花瓣的圆环。</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>向日葵</translation>
    </message>
    <message>
        <source>Seeds set at the golden angle, so that no two share a path.</source>
        <translation>按黄金角排列的种子，路线各不相同。</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>格网</translation>
    </message>
    <message>
        <source>Two spirals that wind opposite ways and cross.</source>
        <translation>两道反向旋转、彼此交叉的螺旋。</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>棱镜</translation>
    </message>
    <message>
        <source>A rainbow spiral that winds ever faster, folds and unwinds.</source>
        <translation>越转越快、折叠又展开的彩虹螺旋。</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Rings that curve away, one to the left and the next to the right.</source>
        <translation>弯曲飞出的圆环，一环向左，一环向右。</translation>
    </message>
    <message>
        <source>Serpents</source>
        <translation>游蛇</translation>
    </message>
    <message>
        <source>Chains of bullets that wriggle as they go.</source>
        <translation>蜿蜒前行的子弹链。</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>脉冲</translation>
    </message>
    <message>
        <source>Rings that slow to a halt, hang, and rush on.</source>
        <translation>减速停下、悬停、再冲出的圆环。</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Outlines that keep their shape as they grow and turn.</source>
        <translation>一边扩大旋转、一边保持形状的轮廓。</translation>
    </message>
    <message>
        <source>Pentagram</source>
        <translation>五角星</translation>
    </message>
    <message>
        <source>A star is drawn round the player, holds, and comes apart.</source>
        <translation>在玩家周围画出星形，停留片刻后散开。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>A picture made of bullets, which swells until it can be flown through.</source>
        <translation>由子弹组成的图案，逐渐胀大到可以穿过。</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>A ring whose bullets each burst into a smaller ring.</source>
        <translation>每颗子弹都会炸成小环的圆环。</translation>
    </message>
    <message>
        <source>Comets</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Comets that shed a trail, which lingers and then drifts apart.</source>
        <translation>留下尾迹的彗星，尾迹停留后飘散。</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>追踪弹</translation>
    </message>
    <message>
        <source>Missiles that fan out backwards, then chase the player for a while.</source>
        <translation>先向后散开、再追击玩家一阵的导弹。</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>伏击</translation>
    </message>
    <message>
        <source>Knives ring the player, warn, and close in. One way out is left open.</source>
        <translation>飞刀围住玩家，预警后合拢。只留一个缺口。</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Drops thrown upward, which arc over and fall.</source>
        <translation>向上抛出、划过弧线后落下的水滴。</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>帘幕</translation>
    </message>
    <message>
        <source>Rows that fall with one gap, which wanders from row to row.</source>
        <translation>一排排落下，唯一的缺口逐排游移。</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>跳弹</translation>
    </message>
    <message>
        <source>Bullets that bounce off walls a few times.</source>
        <translation>会在墙上反弹几次的子弹。</translation>
    </message>
    <message>
        <source>From outside</source>
        <translation>场外</translation>
    </message>
    <message>
        <source>Aimed shots from all round the edge of the view.</source>
        <translation>从视野四周射来的瞄准弹。</translation>
    </message>
    <message>
        <source>Patrol ball</source>
        <translation>巡逻球</translation>
    </message>
    <message>
        <source>A ball that hurts, and goes to and fro.</source>
        <translation>来回移动、会造成伤害的球。</translation>
    </message>
    <message>
        <source>Rotor</source>
        <translation>旋转刃</translation>
    </message>
    <message>
        <source>Blades that hurt, and turn about their middle.</source>
        <translation>绕中心旋转、会造成伤害的刀刃。</translation>
    </message>
    <message>
        <source>Crusher</source>
        <translation>压碎机</translation>
    </message>
    <message>
        <source>A block that slams against another, and crushes whoever is between.</source>
        <translation>猛撞向另一块的方块，会压到夹在中间的人。</translation>
    </message>
    <message>
        <source>Sliding door</source>
        <translation>滑动门</translation>
    </message>
    <message>
        <source>A door that slides open, waits, and slides shut.</source>
        <translation>滑开、等待、再滑回关闭的门。</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>压力板</translation>
    </message>
    <message>
        <source>A plate that opens its gate for good.</source>
        <translation>永久打开闸门的压力板。</translation>
    </message>
    <message>
        <source>Timed gate</source>
        <translation>限时闸门</translation>
    </message>
    <message>
        <source>A plate that opens its gate for two seconds.</source>
        <translation>让闸门打开两秒的压力板。</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>传送带</translation>
    </message>
    <message>
        <source>A floor that carries the player along.</source>
        <translation>带着玩家移动的地面。</translation>
    </message>
    <message>
        <source>Teleporters</source>
        <translation>传送器</translation>
    </message>
    <message>
        <source>Two pads, each of which leads to the side of the other.</source>
        <translation>两个平台，各自通向另一个的旁边。</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Where the player comes back to, in a level with spare lives.</source>
        <translation>在有备用生命的关卡中，玩家复活的地方。</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>告示牌</translation>
    </message>
    <message>
        <source>Shows its text while the player stands at it.</source>
        <translation>玩家站在旁边时显示文字。</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>守卫</translation>
    </message>
    <message>
        <source>Walks a beat, and goes after the player on sight.</source>
        <translation>沿路线巡逻，看到玩家就追赶。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>A player and a light.</source>
        <translation>一个玩家和一盏灯。</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Find the key and the way out by torchlight, against the clock.</source>
        <translation>借着火光找到钥匙和出口，与时间赛跑。</translation>
    </message>
    <message>
        <source>Obstacle course</source>
        <translation>障碍赛道</translation>
    </message>
    <message>
        <source>Moving hazards, switches and checkpoints, with unlimited lives.</source>
        <translation>移动的危险物、开关和检查点，生命无限。</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>潜行</translation>
    </message>
    <message>
        <source>Slip past the guards in the fog, take the loot and get out.</source>
        <translation>在迷雾中溜过守卫，拿到财宝后脱身。</translation>
    </message>
    <message>
        <source>This way!</source>
        <translation>这边走！</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>碎裂</translation>
    </message>
    <message>
        <source>Shells that burst into shards at a wall.</source>
        <translation>碰到墙就炸成碎片的炮弹。</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>A spray that stops dead at a signal, turns white, and thaws.</source>
        <translation>一片子弹随信号骤停、变白，再解冻。</translation>
    </message>
    <message>
        <source>Tumbler</source>
        <translation>翻滚方阵</translation>
    </message>
    <message>
        <source>Squares of bullets that keep their shape as they spin at the player.</source>
        <translation>保持形状、旋转着飞向玩家的子弹方阵。</translation>
    </message>
    <message>
        <source>Familiars</source>
        <translation>使魔</translation>
    </message>
    <message>
        <source>Harmless orbs that circle their firer and do the shooting.</source>
        <translation>绕着发射者旋转并代为射击的无害光球。</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>凤凰</translation>
    </message>
    <message>
        <source>A flame that follows the player, and rings them where it lands.</source>
        <translation>追随玩家的火焰，在落点将其包围。</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>光束</translation>
    </message>
    <message>
        <source>Straight lasers that warn, then strike where the player stood.</source>
        <translation>先预警、再射向玩家原位置的直线激光。</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>Lasers that sweep round, light the level and cast shadows.</source>
        <translation>旋转扫射、照亮关卡并投下阴影的激光。</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>镜面</translation>
    </message>
    <message>
        <source>Lasers that walls reflect.</source>
        <translation>会被墙反射的激光。</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨头</translation>
    </message>
    <message>
        <source>Upright bars that march along, their heights in a wave.</source>
        <translation>高度呈波浪起伏、列队前进的竖条。</translation>
    </message>
    <message>
        <source>Darts</source>
        <translation>飞镖</translation>
    </message>
    <message>
        <source>Rings of loose lasers.</source>
        <translation>成环射出的短激光。</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation>丝带</translation>
    </message>
    <message>
        <source>Curvy lasers that sway as they fly.</source>
        <translation>飞行时摇曳的曲线激光。</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Pairs of curvy lasers that draw hearts.</source>
        <translation>成对画出爱心的曲线激光。</translation>
    </message>
    <message>
        <source>Vertical shooter</source>
        <translation>纵版射击</translation>
    </message>
    <message>
        <source>A stage with a mid-boss and three spell cards. Shots, bombs and power.</source>
        <translation>含一个中首领和三张符卡的关卡，有射击、炸弹和火力。</translation>
    </message>
    <message>
        <source>Who flies so late?</source>
        <translation>是谁这么晚还在飞？</translation>
    </message>
    <message>
        <source>Evening Ribbons</source>
        <translation>暮色丝带</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>初霜</translation>
    </message>
    <message>
        <source>Last Light</source>
        <translation>残光</translation>
    </message>
</context>
<context>
    <name>PropTitle</name>
    <message>
        <source>Tile layer</source>
        <translation>图块层</translation>
    </message>
    <message>
        <source>Text “%1”</source>
        <translation>文字“%1”</translation>
    </message>
</context>
<context>
    <name>PropTool</name>
    <message>
        <source>Import a picture above the canvas, or drop one on it.</source>
        <translation>在画布上方导入图片，或将图片拖放到画布上。</translation>
    </message>
    <message>
        <source>Click to place a prop, or drag to size it too. Choose its sprite above the canvas.</source>
        <translation>单击放置装饰物，或拖动以同时设定大小。在画布上方选择精灵。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>The file could not be added.</source>
        <translation>无法添加该文件。</translation>
    </message>
    <message>
        <source>Place prop</source>
        <translation>放置装饰物</translation>
    </message>
</context>
<context>
    <name>Publish</name>
    <message>
        <source>The game has no levels.</source>
        <translation>游戏没有关卡。</translation>
    </message>
    <message>
        <source>this Gloam was built without its player for web pages. Build it with ./run</source>
        <translation>此 Gloam 构建时未包含网页播放器。请用 ./run 构建</translation>
    </message>
    <message>
        <source>the page would take %1 MiB; the limit is %2</source>
        <translation>网页将占用 %1 MiB；上限为 %2</translation>
    </message>
    <message>
        <source>%1 has no hint on %2: %3</source>
        <translation>%1 在%2难度下没有提示：%3</translation>
    </message>
</context>
<context>
    <name>RecordFile</name>
    <message>
        <source>this is another kind of file: it lacks &quot;format&quot;: &quot;%1&quot;</source>
        <translation>这是另一种文件：它缺少 &quot;format&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the file is from a newer Gloam: it has version %1, and this one reads up to %2</source>
        <translation>文件来自较新的 Gloam：其版本为 %1，而本程序最高只能读取 %2</translation>
    </message>
    <message>
        <source>must be at least 1</source>
        <translation>必须至少为 1</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of %1 MiB</source>
        <translation>文件将超过 %1 MiB 的上限</translation>
    </message>
</context>
<context>
    <name>RecordReader</name>
    <message>
        <source>is given twice</source>
        <translation>出现了两次</translation>
    </message>
    <message>
        <source>%1: the key &quot;%2&quot; is unknown, and is kept in &quot;properties&quot;; the nearest known key is &quot;%3&quot;</source>
        <translation>%1：键“%2”未知，已保留在 &quot;properties&quot; 中；最接近的已知键是“%3”</translation>
    </message>
    <message>
        <source>%1 (%2 times in all)</source>
        <translation>%1（共 %2 次）</translation>
    </message>
    <message>
        <source>further unknown keys, likewise kept: %1</source>
        <translation>其他未知的键，同样已保留：%1</translation>
    </message>
    <message>
        <source>%1: the key &quot;%2&quot; needs &quot;version&quot;: %3, and is kept in &quot;properties&quot;</source>
        <translation>%1：键“%2”需要 &quot;version&quot;: %3，已保留在 &quot;properties&quot; 中</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>Gloam stopped with unsaved work in %1, from %2.</source>
        <translation>Gloam 退出时，%1中有未保存的工作（%2）。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Discard the unsaved work in %1? This cannot be undone.</source>
        <translation>是否丢弃%1中未保存的工作？此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>RectangleTool</name>
    <message>
        <source>Drag from corner to corner. Shift makes a square, and Ctrl suspends snapping.</source>
        <translation>从一角拖到对角。按住 Shift 画正方形，按住 Ctrl 暂停吸附。</translation>
    </message>
    <message>
        <source>Draw rectangle</source>
        <translation>绘制矩形</translation>
    </message>
</context>
<context>
    <name>References</name>
    <message>
        <source>a name cannot be empty</source>
        <translation>名称不能为空</translation>
    </message>
    <message>
        <source>the name “%1” is taken</source>
        <translation>名称“%1”已被使用</translation>
    </message>
</context>
<context>
    <name>RegularPolygonTool</name>
    <message>
        <source>Drag from the centre to a corner. Shift holds 15°, and Ctrl suspends snapping.</source>
        <translation>从中心拖到一角。按住 Shift 锁定 15°，按住 Ctrl 暂停吸附。</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>边数</translation>
    </message>
    <message>
        <source>Draw regular polygon</source>
        <translation>绘制正多边形</translation>
    </message>
</context>
<context>
    <name>RenderCommand</name>
    <message>
        <source>Draws the level after N ticks. The default is 0.</source>
        <translation>绘制 N 帧之后的关卡。默认为 0。</translation>
    </message>
    <message>
        <source>Pixels of the image to one of the level. The default is 1.</source>
        <translation>关卡的一个像素对应的图像像素数。默认为 1。</translation>
    </message>
    <message>
        <source>Draws the bare light map: the ambient plus the lights.</source>
        <translation>只绘制光照图：环境光加上各光源。</translation>
    </message>
    <message>
        <source>Draws the whole arena into an image file.</source>
        <translation>将整个场地绘制成图像文件。</translation>
    </message>
    <message>
        <source>give either --tick or --frames, not both</source>
        <translation>--tick 和 --frames 只能给出一个</translation>
    </message>
    <message>
        <source>must be a first and a last tick, such as 0:120, not &quot;%1&quot;</source>
        <translation>必须是起止帧，如 0:120，而不是“%1”</translation>
    </message>
    <message>
        <source>Draws each tick from A to B, into one looping GIF or into files numbered like OUT-0060.png.</source>
        <translation>绘制从 A 到 B 的每一帧，输出为一个循环 GIF，或按 OUT-0060.png 方式编号的文件。</translation>
    </message>
    <message>
        <source>Makes a GIF show what the player sees, in place of the whole arena.</source>
        <translation>让 GIF 显示玩家所见，而非整个场地。</translation>
    </message>
    <message>
        <source>Frames a second of a GIF: 25, or 50 (the default).</source>
        <translation>GIF 的每秒帧数：25 或 50（默认）。</translation>
    </message>
    <message>
        <source>is only for a GIF</source>
        <translation>仅用于 GIF</translation>
    </message>
</context>
<context>
    <name>Renderer</name>
    <message>
        <source>There is not enough memory for an image of %1 × %2.</source>
        <translation>内存不足，无法生成 %1 × %2 的图像。</translation>
    </message>
    <message>
        <source>The image would be %1 × %2 pixels, and the limit is %3 a side and %4 megapixels. Draw it smaller with gloam render --scale.</source>
        <translation>图像将为 %1 × %2 像素，而上限是边长 %3、%4 百万像素。请用 gloam render --scale 缩小绘制。</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>&quot;%1&quot; is not an action; the actions are: %2</source>
        <translation>“%1”不是动作；可用的动作有：%2</translation>
    </message>
    <message>
        <source>the replay stops matching its recording between ticks %1 and %2; it was edited, or made by another version of Gloam</source>
        <translation>回放在第 %1 帧到第 %2 帧之间与记录不再一致；它被修改过，或由其他版本的 Gloam 生成</translation>
    </message>
    <message>
        <source>the replay was recorded on a different level, or the level has changed since</source>
        <translation>回放录制于另一个关卡，或关卡此后已被修改</translation>
    </message>
</context>
<context>
    <name>ReplayReader</name>
    <message>
        <source>a tick cannot be negative</source>
        <translation>帧数不能为负</translation>
    </message>
    <message>
        <source>tick %1 follows tick %2; put the entries in order</source>
        <translation>第 %1 帧排在了第 %2 帧之后；请按顺序排列</translation>
    </message>
    <message>
        <source>a seed cannot be negative</source>
        <translation>种子不能为负</translation>
    </message>
    <message>
        <source>must be up to 16 hexadecimal digits</source>
        <translation>必须是不超过 16 位的十六进制数</translation>
    </message>
    <message>
        <source>must be a tick and the actions held, such as [60, &quot;right focus&quot;]</source>
        <translation>必须是帧数和按住的动作，如 [60, &quot;right focus&quot;]</translation>
    </message>
    <message>
        <source>the aim must be from 0 to 359</source>
        <translation>瞄准角度必须在 0 到 359 之间</translation>
    </message>
    <message>
        <source>must be a tick and a hash</source>
        <translation>必须是帧数和哈希值</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>−5 s</source>
        <translation>−5 秒</translation>
    </message>
    <message>
        <source>+5 s</source>
        <translation>+5 秒</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>ResultScreen</name>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>观看回放</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>New best score</source>
        <translation>新的最高分</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Graze</source>
        <translation>擦弹</translation>
    </message>
    <message>
        <source>Hits taken</source>
        <translation>中弹次数</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>New best time</source>
        <translation>新的最佳用时</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>死亡次数</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>Retry with full lives</source>
        <translation>补满残机重试</translation>
    </message>
    <message>
        <source>Watch a hint</source>
        <translation>观看提示</translation>
    </message>
    <message>
        <source>Save the replay…</source>
        <translation>保存回放…</translation>
    </message>
    <message>
        <source>Spell cards</source>
        <translation>符卡</translation>
    </message>
    <message>
        <source>Full lives cost the score of the earlier levels.</source>
        <translation>补满残机会失去之前关卡的得分。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
</context>
<context>
    <name>RouteCheck</name>
    <message>
        <source>The player is too large for the place where they start.</source>
        <translation>玩家太大，起点处容纳不下。</translation>
    </message>
    <message>
        <source>The player cannot reach the key &quot;%1&quot;.</source>
        <translation>玩家无法拿到钥匙“%1”。</translation>
    </message>
    <message>
        <source>The player cannot reach a pickup.</source>
        <translation>玩家无法拿到某个道具。</translation>
    </message>
    <message>
        <source>The player cannot reach an exit that the goal does not need.</source>
        <translation>玩家无法到达某个出口，但目标并不需要它。</translation>
    </message>
    <message>
        <source>The player cannot reach the exit.</source>
        <translation>玩家无法到达出口。</translation>
    </message>
    <message>
        <source>A gap on the way is %L1 px wide, and must be over %L2.</source>
        <translation>途中有个缺口宽 %L1 像素，必须大于 %L2。</translation>
    </message>
    <message>
        <source>They cannot get close enough to open a door on the way.</source>
        <translation>玩家无法靠近途中的一扇门来打开它。</translation>
    </message>
    <message>
        <source>A door on the way needs the key &quot;%1&quot;.</source>
        <translation>途中有扇门需要钥匙“%1”。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A sentence, and then its reason.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The exit never appears, because its condition never holds.</source>
        <translation>出口永远不会出现，因为其条件从不成立。</translation>
    </message>
</context>
<context>
    <name>RulerTool</name>
    <message>
        <source>Ticks for the player: %1</source>
        <translation>玩家所需帧数：%1</translation>
    </message>
    <message>
        <source>Drag to measure a distance and an angle. Shift holds 15°.</source>
        <translation>拖动以测量距离和角度。按住 Shift 锁定 15°。</translation>
    </message>
</context>
<context>
    <name>ScriptError</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>ScriptReader</name>
    <message>
        <source>in quotation marks, write \\ for a backslash and \n for a new line</source>
        <translation>在引号中，用 \\ 表示反斜杠，用 \n 表示换行</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing</source>
        <translation>缺少右引号</translation>
    </message>
    <message>
        <source>only a pattern has “%1”, not an enemy</source>
        <translation>只有弹幕才有“%1”，敌人没有</translation>
    </message>
    <message>
        <source>a comma is missing before “%1”</source>
        <translation>“%1”前缺少逗号</translation>
    </message>
    <message>
        <source>expected “{” or “if” after “else”</source>
        <translation>“else”之后应为“{”或“if”</translation>
    </message>
    <message>
        <source>this “{” is never closed</source>
        <translation>这个“{”没有闭合</translation>
    </message>
    <message>
        <source>this “}” closes nothing</source>
        <translation>这个“}”没有对应的“{”</translation>
    </message>
    <message>
        <source>“else” must follow the “}” of an “if”</source>
        <translation>“else”必须跟在“if”的“}”之后</translation>
    </message>
    <message>
        <source>a parameter cannot stand inside a step</source>
        <translation>参数不能写在步骤内部</translation>
    </message>
    <message>
        <source>expected a step, such as “fire” or “wait”</source>
        <translation>此处应为步骤，如“fire”或“wait”</translation>
    </message>
    <message>
        <source>write “set %1 = …” to give a variable a value</source>
        <translation>要给变量赋值，请写“set %1 = …”</translation>
    </message>
    <message>
        <source>unknown step “%1”</source>
        <translation>未知步骤“%1”</translation>
    </message>
    <message>
        <source>expected the name of a field, not “%1”</source>
        <translation>此处应为字段名，而不是“%1”</translation>
    </message>
    <message>
        <source>expected a name, “=” and a value, as in “petals = 5”</source>
        <translation>此处应为名称、“=”和值，如“petals = 5”</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>“%1”出现了两次</translation>
    </message>
    <message>
        <source>there is no picture “%1”; choose one in the step&apos;s form</source>
        <translation>没有图片“%1”；请在步骤的表单中选择一张</translation>
    </message>
    <message>
        <source>“%1” needs a value</source>
        <translation>“%1”需要一个值</translation>
    </message>
</context>
<context>
    <name>ScriptTable</name>
    <message>
        <source>its calls nest without end; a pattern that calls itself needs a wait, and should do so as its last step</source>
        <translation>其调用无限嵌套；调用自身的弹幕需要一次等待，并且应在最后一步调用</translation>
    </message>
    <message>
        <source>its bullets and branches multiply past the limit of %L1 running scripts</source>
        <translation>其子弹和分支不断增殖，超过了 %L1 个运行中脚本的上限</translation>
    </message>
    <message>
        <source>its bullets and branches multiply past the limit of %L1 script variables</source>
        <translation>其子弹和分支不断增殖，超过了 %L1 个脚本变量的上限</translation>
    </message>
    <message>
        <source>its parallel steps multiply past the limit of %L1 branches</source>
        <translation>其并行步骤不断增殖，超过了 %L1 个分支的上限</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Shift constrains, Ctrl suspends snapping, Esc cancels.</source>
        <translation>Shift 约束方向，Ctrl 暂停吸附，Esc 取消。</translation>
    </message>
    <message>
        <source>Arrow keys move this vertex, and Delete removes it.</source>
        <translation>方向键移动此顶点，Delete 将其删除。</translation>
    </message>
    <message>
        <source>Click an object, or drag a box. Shift adds. Drag with the right button to pan.</source>
        <translation>点击对象或拖出选框。按住 Shift 加选。用右键拖动可平移。</translation>
    </message>
    <message>
        <source>Drag to move; Alt detaches from joints. Double-click an edge for a vertex. Click again for what is below.</source>
        <translation>拖动以移动；按住 Alt 脱离接点。双击边可添加顶点。再次点击可选中下层对象。</translation>
    </message>
    <message>
        <source>Insert vertex</source>
        <translation>插入顶点</translation>
    </message>
    <message>
        <source>Delete vertex</source>
        <translation>删除顶点</translation>
    </message>
    <message>
        <source>Delete removes this wire. Right-click it to change what it does.</source>
        <translation>按 Delete 删除此连线。右键单击可更改其作用。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>可通关</translation>
    </message>
    <message>
        <source>Arrow keys move the pivot, and Delete clears it.</source>
        <translation>方向键移动轴心，Delete 将其清除。</translation>
    </message>
    <message>
        <source>Drag this handle to change its value. Delete clears it.</source>
        <translation>拖动此手柄可更改其值，Delete 将其清除。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The file is kept as %1.</source>
        <translation>该文件已保留为 %1。</translation>
    </message>
    <message>
        <source>another Gloam is keeping it locked</source>
        <translation>另一个 Gloam 正锁定着它</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Language: %1</source>
        <translation>语言：%1</translation>
    </message>
    <message>
        <source>Effects: %1%</source>
        <translation>音效：%1%</translation>
    </message>
    <message>
        <source>Music: %1%</source>
        <translation>音乐：%1%</translation>
    </message>
    <message>
        <source>Full screen: %1</source>
        <translation>全屏：%1</translation>
    </message>
    <message>
        <source>Reduced flashing: %1</source>
        <translation>减少闪烁：%1</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>Fewer and slower bullets, with room to learn.</source>
        <translation>子弹更少更慢，便于上手。</translation>
    </message>
    <message>
        <source>The levels as they were designed.</source>
        <translation>关卡原本的设计。</translation>
    </message>
    <message>
        <source>Dense, fast fire and tougher bosses, worth more points.</source>
        <translation>弹幕密集而迅速，首领更强，得分也更高。</translation>
    </message>
    <message>
        <source>Your settings file was damaged. The settings in use replace it.</source>
        <translation>你的设置文件已损坏，将用当前使用的设置替换它。</translation>
    </message>
    <message>
        <source>Your settings could not be read, so the defaults are in use.</source>
        <translation>无法读取你的设置，已改用默认值。</translation>
    </message>
    <message>
        <source>Your settings could not be saved.</source>
        <translation>无法保存你的设置。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”, which now has no key.</source>
        <translation>%1 已从“%2”移走，该操作现在没有按键。</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 已从“%2”移走。</translation>
    </message>
</context>
<context>
    <name>ShapeTool</name>
    <message>
        <source>Draw as</source>
        <translation>绘制为</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>A solid</source>
        <translation>实体</translation>
    </message>
</context>
<context>
    <name>Shutdown</name>
    <message>
        <source>had to stop: %1</source>
        <translation>不得不停止：%1</translation>
    </message>
</context>
<context>
    <name>SignalCheck</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>是否应为“%1”？</translation>
    </message>
    <message>
        <source>Nothing sets the signal &quot;%1&quot;, so it is always 0.</source>
        <translation>没有任何对象设置信号“%1”，因此它始终为 0。</translation>
    </message>
    <message>
        <source>Change it to &quot;%1&quot;</source>
        <translation>改为“%1”</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; reads the signal &quot;%2&quot;, which nothing sets.</source>
        <translation>弹幕“%1”读取信号“%2”，但没有任何对象设置它。</translation>
    </message>
    <message>
        <source>The enemy type &quot;%1&quot; reads the signal &quot;%2&quot;, which nothing sets.</source>
        <translation>敌人类型“%1”读取信号“%2”，但没有任何对象设置它。</translation>
    </message>
    <message>
        <source>Nothing reads the signal &quot;%1&quot;, so setting it does nothing.</source>
        <translation>没有任何对象读取信号“%1”，因此设置它不起作用。</translation>
    </message>
</context>
<context>
    <name>Skill</name>
    <message>
        <source>Novice</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>熟手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>The player cannot reach an exit.</source>
        <translation>玩家无法到达任何出口。</translation>
    </message>
    <message>
        <source>The goal is to beat a boss, but no wave sends one.</source>
        <translation>目标是击败首领，但没有任何波次派出首领。</translation>
    </message>
    <message>
        <source>Whatever the player does, they are hit by tick %1.</source>
        <translation>无论玩家怎么做，最迟在第 %1 帧都会中弹。</translation>
    </message>
    <message>
        <source>No route was found in time. The best attempt gets to tick %1.</source>
        <translation>未能及时找到路线。最好的尝试坚持到了第 %1 帧。</translation>
    </message>
    <message>
        <source>the route that the solver found does not play back; this is a fault in Gloam</source>
        <translation>求解器找到的路线无法重现；这是 Gloam 的缺陷</translation>
    </message>
    <message>
        <source>It is won without a hit at tick %1.</source>
        <translation>在第 %1 帧无伤获胜。</translation>
    </message>
    <message>
        <source>The player lasts to tick %1 without a hit.</source>
        <translation>玩家无伤坚持到第 %1 帧。</translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation>关卡中没有玩家。</translation>
    </message>
    <message>
        <source>It was cancelled. The best attempt gets to tick %1.</source>
        <translation>已取消。最佳尝试到达第 %1 帧。</translation>
    </message>
    <message>
        <source>The goal is to beat a boss, but the player has no shot or beam, and no boss runs out of time.</source>
        <translation>目标是击败首领，但玩家没有射击或光束，也没有首领会超时。</translation>
    </message>
    <message>
        <source>Without a bomb, no boss can be beaten: the player has no shot or beam, and no boss runs out of time.</source>
        <translation>不使用炸弹就无法击败任何首领：玩家没有射击或光束，也没有首领会超时。</translation>
    </message>
    <message>
        <source>Without a bomb, the player is hit by tick %1, whatever they do.</source>
        <translation>不使用炸弹的话，无论玩家怎么做，最迟在第 %1 帧都会中弹。</translation>
    </message>
    <message>
        <source>The player lasts until time runs out at tick %1, without a hit.</source>
        <translation>玩家无伤坚持到第 %1 帧时间耗尽。</translation>
    </message>
    <message>
        <source>It is won without a hit at tick %1, but time runs out in at least one phase.</source>
        <translation>在第 %1 帧无伤获胜，但至少有一个阶段超时。</translation>
    </message>
    <message>
        <source>A run would last for more than an hour, which is too long to rate.</source>
        <translation>一局将超过一小时，时间太长，无法评分。</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>must be a sound</source>
        <translation>必须是声音</translation>
    </message>
</context>
<context>
    <name>Soundtrack</name>
    <message>
        <source>The sound &quot;%1&quot; cannot be played: %2</source>
        <translation>无法播放声音“%1”：%2</translation>
    </message>
</context>
<context>
    <name>SplitTool</name>
    <message>
        <source>There is no wall here to split.</source>
        <translation>这里没有可拆分的墙。</translation>
    </message>
    <message>
        <source>Split wall</source>
        <translation>拆分墙</translation>
    </message>
    <message>
        <source>Click a wall to split it in two there.</source>
        <translation>点击墙，在该处将其一分为二。</translation>
    </message>
</context>
<context>
    <name>Sprite</name>
    <message>
        <source>must be numbers of cells, such as 0-3, 2, 1</source>
        <translation>必须是单元格编号，例如 0-3, 2, 1</translation>
    </message>
    <message>
        <source>there is no cell %1: the last is %2</source>
        <translation>没有单元格 %1：最后一个是 %2</translation>
    </message>
    <message>
        <source>lists more than the limit of %1</source>
        <translation>列出的数量超过上限 %1</translation>
    </message>
    <message>
        <source>must be a picture</source>
        <translation>必须是图片</translation>
    </message>
    <message>
        <source>must be whole pixels</source>
        <translation>必须是整数像素</translation>
    </message>
    <message>
        <source>none fits in the picture of %1 × %2</source>
        <translation>%1 × %2 的图片里一格也放不下</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Click to place it. Esc cancels.</source>
        <translation>点击以放置。Esc 取消。</translation>
    </message>
</context>
<context>
    <name>StarterPhase</name>
    <message>
        <source>Spell card %1</source>
        <translation>符卡 %1</translation>
    </message>
</context>
<context>
    <name>StepCheck</name>
    <message>
        <source>A step of &quot;%1&quot; changes a look, but only a bullet has one. Put it inside a fire step.</source>
        <translation>“%1”的一个步骤要改变外观，但只有子弹才有外观。请把它放进发射步骤里。</translation>
    </message>
    <message>
        <source>A step of &quot;%1&quot; waits for a wall, but only a bullet meets one. Put it inside a fire step.</source>
        <translation>“%1”的一个步骤在等待碰墙，但只有子弹才会碰墙。请把它放进发射步骤里。</translation>
    </message>
    <message>
        <source>A bullet of &quot;%1&quot; waits for a wall, but it passes through walls.</source>
        <translation>“%1”的子弹在等待碰墙，但它会穿墙。</translation>
    </message>
</context>
<context>
    <name>StepClipboard</name>
    <message>
        <source>The clipboard’s text is no script: %1</source>
        <translation>剪贴板中的文本不是脚本：%1</translation>
    </message>
    <message>
        <source>The clipboard holds no steps.</source>
        <translation>剪贴板中没有步骤。</translation>
    </message>
    <message>
        <source>Nothing was pasted: only an enemy can take the step “%1”.</source>
        <translation>未粘贴任何内容：只有敌人才能执行步骤“%1”。</translation>
    </message>
</context>
<context>
    <name>StepStarters</name>
    <message>
        <source>Fire a laser</source>
        <translation>发射激光</translation>
    </message>
    <message>
        <source>More shots</source>
        <translation>更多射击</translation>
    </message>
    <message>
        <source>A ring</source>
        <translation>环形弹</translation>
    </message>
    <message>
        <source>An aimed fan</source>
        <translation>自机狙扇形弹</translation>
    </message>
    <message>
        <source>Loose lasers</source>
        <translation>飞行激光</translation>
    </message>
    <message>
        <source>Curvy lasers</source>
        <translation>曲线激光</translation>
    </message>
    <message>
        <source>Familiars</source>
        <translation>使魔</translation>
    </message>
    <message>
        <source>An unseen carrier</source>
        <translation>隐形载体</translation>
    </message>
    <message>
        <source>Motion and looks</source>
        <translation>运动与外观</translation>
    </message>
    <message>
        <source>Logic and signals</source>
        <translation>逻辑与信号</translation>
    </message>
    <message>
        <source>Wait until</source>
        <translation>等待直到</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>You shall not pass.</source>
        <translation>休想过去。</translation>
    </message>
</context>
<context>
    <name>StepSummary</name>
    <message>
        <source>%1 at the player</source>
        <translation>%1，朝向玩家</translation>
    </message>
    <message>
        <source>Wait %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>Repeat × %1</source>
        <translation>重复 × %1</translation>
    </message>
    <message>
        <source>Repeat for ever</source>
        <translation>无限重复</translation>
    </message>
    <message>
        <source>Call “%1”</source>
        <translation>调用“%1”</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>Fire a ring of %1</source>
        <translation>发射 %1 发环形弹</translation>
    </message>
    <message>
        <source>Fire a fan of %1</source>
        <translation>发射 %1 发扇形弹</translation>
    </message>
    <message>
        <source>Fire a line of %1</source>
        <translation>发射 %1 发直线弹</translation>
    </message>
    <message>
        <source>Fire a spray of %1</source>
        <translation>发射 %1 发散射弹</translation>
    </message>
    <message>
        <source>Fire a spiral of %1</source>
        <translation>发射 %1 发螺旋弹</translation>
    </message>
    <message>
        <source>Fire a polygon</source>
        <translation>发射多边形</translation>
    </message>
    <message>
        <source>Draw a star</source>
        <translation>画出星形</translation>
    </message>
    <message>
        <source>Fire an image</source>
        <translation>发射图像</translation>
    </message>
    <message>
        <source>Fire %1 from outside</source>
        <translation>从场外发射 %1 发</translation>
    </message>
    <message>
        <source>Turn %1 a tick</source>
        <translation>每帧转 %1</translation>
    </message>
    <message>
        <source>Turn to the player</source>
        <translation>转向玩家</translation>
    </message>
    <message>
        <source>Turn to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>Turn by %1</source>
        <translation>转过 %1</translation>
    </message>
    <message>
        <source>Change speed by %1 a tick</source>
        <translation>速度每帧改变 %1</translation>
    </message>
    <message>
        <source>Change speed to %1</source>
        <translation>速度变为 %1</translation>
    </message>
    <message>
        <source>Change speed by %1</source>
        <translation>速度改变 %1</translation>
    </message>
    <message>
        <source>%1, over %2</source>
        <translation>%1，历时 %2</translation>
    </message>
    <message>
        <source>Turn to %1 from the player</source>
        <translation>转向玩家方向加 %1</translation>
    </message>
    <message>
        <source>Turn to %1 from the last shot</source>
        <translation>转向上一发方向加 %1</translation>
    </message>
    <message>
        <source>Change speed to the last shot’s plus %1</source>
        <translation>速度变为上一发的速度加 %1</translation>
    </message>
    <message>
        <source>Start “%1”</source>
        <translation>启动“%1”</translation>
    </message>
    <message>
        <source>%1, and go on</source>
        <translation>%1，同时继续</translation>
    </message>
    <message>
        <source>Chase the player on sight</source>
        <translation>看见玩家即追逐</translation>
    </message>
    <message>
        <source>Chase the player</source>
        <translation>追逐玩家</translation>
    </message>
    <message>
        <source>Wait until %1</source>
        <translation>等到 %1</translation>
    </message>
    <message>
        <source>Say “%1”</source>
        <translation>说“%1”</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>如果 %1</translation>
    </message>
    <message>
        <source>Signal %1</source>
        <translation>发出信号 %1</translation>
    </message>
    <message>
        <source>Move to %1, %2</source>
        <translation>移动到 %1, %2</translation>
    </message>
    <message>
        <source>Fire a laser</source>
        <translation>发射激光</translation>
    </message>
    <message>
        <source>%1 lasers</source>
        <translation>%1（激光）</translation>
    </message>
    <message>
        <source>%1, as “%2”</source>
        <translation>%1，外观为“%2”</translation>
    </message>
    <message>
        <source>%1, with the sound “%2”</source>
        <translation>%1，播放声音“%2”</translation>
    </message>
</context>
<context>
    <name>StyleRow</name>
    <message>
        <source>Clear the style</source>
        <translation>清除样式</translation>
    </message>
</context>
<context>
    <name>Svg</name>
    <message>
        <source>the conditions of objects</source>
        <translation>对象的条件</translation>
    </message>
    <message>
        <source>hidden zones</source>
        <translation>隐藏的区域</translation>
    </message>
    <message>
        <source>tile layers past a million cells</source>
        <translation>超出一百万格的图块层</translation>
    </message>
    <message>
        <source>walls and polygons that are unseen in play</source>
        <translation>游戏中不可见的墙和多边形</translation>
    </message>
</context>
<context>
    <name>TextRow</name>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>按 Shift+Enter 换行。</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Type the text above the canvas. Click to place it, or drag to size it too.</source>
        <translation>在画布上方输入文字。单击放置，或拖动以同时设定大小。</translation>
    </message>
    <message>
        <source>Place text</source>
        <translation>放置文字</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>the cells have no area</source>
        <translation>单元格没有面积</translation>
    </message>
</context>
<context>
    <name>Tiled</name>
    <message>
        <source>Base</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>the map needs a &quot;tilewidth&quot; and a &quot;tileheight&quot; above 0</source>
        <translation>地图的 &quot;tilewidth&quot; 和 &quot;tileheight&quot; 必须大于 0</translation>
    </message>
    <message>
        <source>everything was moved by (%1, %2) to lie inside the arena</source>
        <translation>所有内容已平移 (%1, %2)，以位于场地之内</translation>
    </message>
    <message>
        <source>the template &quot;%1&quot; is not beside the map</source>
        <translation>模板“%1”不在地图旁边</translation>
    </message>
    <message>
        <source>this is no kind of layer that Tiled has</source>
        <translation>Tiled 没有这种图层</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; is kept only as a custom one, as it does not suit the field of that name (%2)</source>
        <translation>属性“%1”不适用于同名字段，因此仅保留为自定义属性（%2）</translation>
    </message>
    <message>
        <source>its tiles do not match its width and height</source>
        <translation>其图块与宽高不符</translation>
    </message>
    <message>
        <source>its packed tiles are damaged</source>
        <translation>其压缩的图块已损坏</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;</source>
        <translation>图层“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point such as 10,20</source>
        <translation>“%1”不是形如 10,20 的点</translation>
    </message>
    <message>
        <source>the template holds no object</source>
        <translation>模板中没有对象</translation>
    </message>
    <message>
        <source>the map&apos;s pictures are past the limit of %1 a side, or %2 megapixels together</source>
        <translation>地图的图片超过了每边 %1 或合计 %2 百万像素的上限</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is left out: %2</source>
        <translation>已略去图片“%1”：%2</translation>
    </message>
    <message>
        <source>its data is damaged</source>
        <translation>其数据已损坏</translation>
    </message>
    <message>
        <source>tiles that are in no tileset</source>
        <translation>不属于任何图块集的图块</translation>
    </message>
    <message>
        <source>a layer&apos;s tilesets have more tiles than the limit of %1</source>
        <translation>某图层的图块集所含图块超过了 %1 的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a tile</source>
        <translation>“%1”不是图块编号</translation>
    </message>
    <message>
        <source>its tiles lie more than %1 cells from the origin</source>
        <translation>其图块距原点超过 %1 格</translation>
    </message>
    <message>
        <source>its tiles are packed with &quot;%1&quot;, which is not zlib, gzip or zstd</source>
        <translation>其图块以“%1”压缩，而不是 zlib、gzip 或 zstd</translation>
    </message>
    <message>
        <source>the map is %1 × %2 pixels; the limit is %3 a side</source>
        <translation>地图为 %1 × %2 像素；上限为每边 %3</translation>
    </message>
    <message>
        <source>the art of hidden layers</source>
        <translation>隐藏图层的美术</translation>
    </message>
    <message>
        <source>the parallax of layers</source>
        <translation>图层的视差</translation>
    </message>
    <message>
        <source>the blend modes of layers</source>
        <translation>图层的混合模式</translation>
    </message>
    <message>
        <source>this is not a tileset</source>
        <translation>这不是图块集</translation>
    </message>
    <message>
        <source>there are more custom properties than the limit of %1</source>
        <translation>自定义属性的数量超过了 %1 的上限</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, not %2</source>
        <translation>“%1”必须是整数，而不是 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour</source>
        <translation>“%1”不是颜色</translation>
    </message>
    <message>
        <source>the orientation &quot;%1&quot; is not one of: %2</source>
        <translation>方向“%1”不是以下之一：%2</translation>
    </message>
    <message>
        <source>the files that the map names are larger together than the limit of %1 MiB</source>
        <translation>地图引用的文件合计超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is left out, with whatever it marks as solid: %2</source>
        <translation>已略去图块集“%1”及其标记的实心部分：%2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>nothing in the map is called &quot;%1&quot; now, so your choice for it (%2) is dropped</source>
        <translation>地图中已没有名为“%1”的内容，因此你对它的选择（%2）已被舍弃</translation>
    </message>
    <message>
        <source>a layer has more different tiles than the limit of %1</source>
        <translation>一个图层中不同图块的数量超过上限 %1</translation>
    </message>
    <message>
        <source>a solid lies too far away to be measured</source>
        <translation>有实心区域位置过远，无法测量</translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message>
        <source>Bullets: %L1</source>
        <translation>子弹：%L1</translation>
    </message>
    <message>
        <source>Peak: %L1</source>
        <translation>峰值：%L1</translation>
    </message>
    <message>
        <source>Clearance: %L1 px at the tightest</source>
        <translation>余量：最窄处 %L1 像素</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>M</source>
        <comment>mute</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>S</source>
        <comment>solo</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>危险</translation>
    </message>
    <message>
        <source>%L1 hits a second</source>
        <translation>每秒中弹 %L1 次</translation>
    </message>
</context>
<context>
    <name>TitleScreen</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一关：%1</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Scores and replays</source>
        <translation>得分与回放</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多游戏</translation>
    </message>
</context>
<context>
    <name>TokenTool</name>
    <message>
        <source>The player is on a hidden or locked layer.</source>
        <translation>玩家位于隐藏或锁定的图层上。</translation>
    </message>
    <message>
        <source>Click to place a token. Choose its kind above the canvas.</source>
        <translation>点击放置棋子。在画布上方选择其类型。</translation>
    </message>
    <message>
        <source>Place token</source>
        <translation>放置棋子</translation>
    </message>
</context>
<context>
    <name>TouchControls</name>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Tracing</name>
    <message>
        <source>the picture is damaged</source>
        <translation>图片已损坏</translation>
    </message>
    <message>
        <source>the picture seems to be drawn in light lines, so its light areas are solid</source>
        <translation>图片似乎是用浅色线条绘制的，因此浅色区域为实心</translation>
    </message>
    <message>
        <source>specks</source>
        <translation>噪点</translation>
    </message>
    <message>
        <source>at this scale the arena would be %1 × %2; a side must be from 1 to %3</source>
        <translation>按此比例，场地将为 %1 × %2；边长必须在 1 到 %3 之间</translation>
    </message>
    <message>
        <source>there is nothing to trace: the picture needs both dark and light areas</source>
        <translation>没有可描摹的内容：图片必须同时有深色和浅色区域</translation>
    </message>
    <message>
        <source>the corridors are narrow at this scale, so the player is smaller than usual</source>
        <translation>此比例下通道较窄，因此玩家比通常更小</translation>
    </message>
    <message>
        <source>there is nothing to trace at this threshold: try one from %1 to %2</source>
        <translation>在此阈值下没有可描摹的内容：请尝试 %1 到 %2 之间的值</translation>
    </message>
    <message>
        <source>there is nothing to trace but specks of less than %1 pixels</source>
        <translation>除了小于 %1 像素的噪点，没有可描摹的内容</translation>
    </message>
</context>
<context>
    <name>Unit</name>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>px/tick</source>
        <translation>像素/帧</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
</context>
<context>
    <name>Validator</name>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>must be a finite number</source>
        <translation>必须是有限的数</translation>
    </message>
    <message>
        <source>must be from %1 to %2, not %3</source>
        <translation>必须在 %1 到 %2 之间，而不是 %3</translation>
    </message>
    <message>
        <source>needs at least %1 points, and has %2</source>
        <translation>至少需要 %1 个点，现有 %2 个</translation>
    </message>
    <message>
        <source>must have a value</source>
        <translation>必须有值</translation>
    </message>
    <message>
        <source>the images have %1 megapixels together; the limit is %2</source>
        <translation>图像合计 %1 百万像素；上限为 %2</translation>
    </message>
</context>
<context>
    <name>ValueReader</name>
    <message>
        <source>must be two numbers, such as [10, 20]</source>
        <translation>必须是两个数，如 [10, 20]</translation>
    </message>
    <message>
        <source>must be two opposite corners, such as [[0, 0], [100, 50]]</source>
        <translation>必须是两个对角，如 [[0, 0], [100, 50]]</translation>
    </message>
    <message>
        <source>must be a colour such as &quot;#ffd9a0&quot;, not &quot;%1&quot;</source>
        <translation>必须是形如 &quot;#ffd9a0&quot; 的颜色，而不是“%1”</translation>
    </message>
    <message>
        <source>must be a number, or an expression in quotation marks</source>
        <translation>必须是数，或写在引号中的表达式</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>出现了两次</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>“%1”不是下列之一：%2</translation>
    </message>
    <message>
        <source>must be one value, or one for each difficulty, such as [2, 3, 5]</source>
        <translation>必须是一个值，或每个难度各一个值，如 [2, 3, 5]</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation>看得更近</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>See more</source>
        <translation>看得更广</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom to 100%</source>
        <translation>缩放到 100%</translation>
    </message>
    <message>
        <source>&amp;Fit the level</source>
        <translation>适合关卡(&amp;F)</translation>
    </message>
    <message>
        <source>Show the whole arena</source>
        <translation>显示整个场地</translation>
    </message>
    <message>
        <source>Fit the &amp;selection</source>
        <translation>适合所选对象(&amp;S)</translation>
    </message>
    <message>
        <source>Zoom to the selected objects</source>
        <translation>缩放到所选对象</translation>
    </message>
    <message>
        <source>&amp;Lighting</source>
        <translation>光照(&amp;L)</translation>
    </message>
    <message>
        <source>Show light and shadow, or everything at full brightness</source>
        <translation>显示光影，或以全亮度显示一切</translation>
    </message>
    <message>
        <source>&amp;Probe light</source>
        <translation>探测光(&amp;P)</translation>
    </message>
    <message>
        <source>Carry a light at the pointer, to find leaks</source>
        <translation>在指针处带一盏灯，用来查找漏光</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>显示网格</translation>
    </message>
    <message>
        <source>&amp;Markers</source>
        <translation>标记(&amp;M)</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>吸附到网格</translation>
    </message>
    <message>
        <source>Put points on the grid</source>
        <translation>将点放在网格上</translation>
    </message>
    <message>
        <source>Snap to walls</source>
        <translation>吸附到墙</translation>
    </message>
    <message>
        <source>Catch on vertices, crossings, midpoints and edges</source>
        <translation>吸附到顶点、交点、中点和边</translation>
    </message>
    <message>
        <source>Snap to angles</source>
        <translation>吸附到角度</translation>
    </message>
    <message>
        <source>Catch on multiples of 15°</source>
        <translation>吸附到 15° 的倍数</translation>
    </message>
    <message>
        <source>Keep joints</source>
        <translation>保持接点</translation>
    </message>
    <message>
        <source>Move the ends of walls that meet together</source>
        <translation>相接的墙端一起移动</translation>
    </message>
    <message>
        <source>Mark lights, waves, fireworks, paths and regions</source>
        <translation>标出光源、波次、烟花、路径和区域</translation>
    </message>
</context>
<context>
    <name>VttExporter</name>
    <message>
        <source>shapes that let light through, other than windows</source>
        <translation>窗以外的透光形状</translation>
    </message>
    <message>
        <source>doors that stand open</source>
        <translation>敞开的门</translation>
    </message>
    <message>
        <source>the motion and conditions of props</source>
        <translation>装饰物的运动和条件</translation>
    </message>
</context>
<context>
    <name>VttImporter</name>
    <message>
        <source>must be a colour such as &quot;ffffad58&quot;</source>
        <translation>必须是形如 &quot;ffffad58&quot; 的颜色</translation>
    </message>
    <message>
        <source>walls of no length</source>
        <translation>长度为零的墙</translation>
    </message>
    <message>
        <source>the map&apos;s ambient light is white, which would hide every light; it is now %1</source>
        <translation>地图的环境光是白色，会掩盖所有光源；现已改为 %1</translation>
    </message>
    <message>
        <source>walls that lie wholly outside the map</source>
        <translation>完全位于地图之外的墙</translation>
    </message>
    <message>
        <source>open portals became windows, which the player cannot pass (%1)</source>
        <translation>打开的门户已变为窗，玩家无法通过（%1）</translation>
    </message>
    <message>
        <source>lights of intensity up to %1 would wash the map out, so all were turned down</source>
        <translation>强度高达 %1 的光源会使地图过曝，因此已全部调暗</translation>
    </message>
</context>
<context>
    <name>WallCheck</name>
    <message>
        <source>A wall lies exactly on another.</source>
        <translation>有面墙与另一面完全重合。</translation>
    </message>
    <message>
        <source>A polygon lies exactly on another.</source>
        <translation>有个多边形与另一个完全重合。</translation>
    </message>
    <message>
        <source>Close the gap</source>
        <translation>闭合缺口</translation>
    </message>
    <message>
        <source>A wall ends %L1 px short, and light leaks through.</source>
        <translation>有面墙差 %L1 像素没有接上，会漏光。</translation>
    </message>
    <message>
        <source>A wall has no length.</source>
        <translation>有面墙的长度为零。</translation>
    </message>
    <message>
        <source>A wall has the same point twice in a row.</source>
        <translation>有面墙连续两次经过同一点。</translation>
    </message>
    <message>
        <source>Remove the wall</source>
        <translation>移除这面墙</translation>
    </message>
    <message>
        <source>Remove the repeat</source>
        <translation>移除重复的点</translation>
    </message>
    <message>
        <source>Remove the copy</source>
        <translation>移除副本</translation>
    </message>
    <message>
        <source>A polygon crosses itself.</source>
        <translation>有个多边形自相交。</translation>
    </message>
</context>
<context>
    <name>WallIndex</name>
    <message>
        <source>the walls have too many crossings; the limit is %1</source>
        <translation>墙的交叉点太多；上限为 %1</translation>
    </message>
    <message>
        <source>the outlines of the solid walls have too many sides; the limit is %1</source>
        <translation>实心墙轮廓的边太多；上限为 %1</translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Click the next point. Enter finishes, Backspace steps back, Esc cancels. Shift holds 15°.</source>
        <translation>点击下一个点。Enter 完成，Backspace 退一步，Esc 取消。按住 Shift 锁定 15°。</translation>
    </message>
    <message>
        <source>Drag to draw a wall, or click to start a chain. Ctrl suspends snapping.</source>
        <translation>拖动以画一面墙，或点击以开始连续绘制。按住 Ctrl 暂停吸附。</translation>
    </message>
    <message>
        <source>Draw wall</source>
        <translation>绘制墙</translation>
    </message>
</context>
<context>
    <name>WaveCheck</name>
    <message>
        <source>A wave sends no enemy.</source>
        <translation>有一个波次不派出任何敌人。</translation>
    </message>
    <message>
        <source>A wave sends no enemy on some difficulties (%1).</source>
        <translation>有一个波次在某些难度下不派出任何敌人（%1）。</translation>
    </message>
    <message>
        <source>The goal is to beat a boss, but none comes (%1).</source>
        <translation>目标是击败首领，但没有首领出现（%1）。</translation>
    </message>
    <message>
        <source>The boss &quot;%1&quot; can leave unbeaten, and then the level can never be won.</source>
        <translation>首领“%1”可能未被击败就离开，之后关卡将无法获胜。</translation>
    </message>
    <message>
        <source>A script runs away: %1</source>
        <translation>脚本失控：%1</translation>
    </message>
    <message>
        <source>Phase %1 of &quot;%2&quot; never ends: it has to be survived, and has no time limit.</source>
        <translation>“%2”的阶段 %1 永远不会结束：它是耐久阶段，却没有时限。</translation>
    </message>
    <message>
        <source>Two spell cards are named &quot;%1&quot;.</source>
        <translation>有两张符卡都名为“%1”。</translation>
    </message>
    <message>
        <source>The boss &quot;%1&quot; cannot be beaten: the player has no shot or beam, and not all of its phases have a time limit.</source>
        <translation>首领“%1”无法被击败：玩家没有射击或光束，且并非它的所有阶段都有时限。</translation>
    </message>
    <message>
        <source>Phase %1 of &quot;%2&quot; is skipped, because no hit leaves the enemy within its fraction of health (%3).</source>
        <translation>“%2”的阶段 %1 会被跳过，因为没有哪次命中能使敌人处于该阶段的生命比例内（%3）。</translation>
    </message>
    <message>
        <source>Phase %1 of &quot;%2&quot; never plays, because phase %3 begins at the same fraction of health.</source>
        <translation>“%2”的阶段 %1 永远不会进行，因为阶段 %3 在相同的生命比例开始。</translation>
    </message>
    <message>
        <source>Phase %1 of &quot;%2&quot; never plays, because no phase leads to it.</source>
        <translation>“%2”的阶段 %1 永远不会出现，因为没有阶段通向它。</translation>
    </message>
</context>
<context>
    <name>WaveTool</name>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>flyer</source>
        <translation>飞行机</translation>
    </message>
    <message>
        <source>Click where a wave of enemies appears, or drag out its path.</source>
        <translation>点击敌人波次出现的位置，或拖出它的路径。</translation>
    </message>
    <message>
        <source>Place wave</source>
        <translation>放置波次</translation>
    </message>
</context>
<context>
    <name>Wires</name>
    <message>
        <source>A wire starts at a zone, or at a wave of guards.</source>
        <translation>连线须从区域或守卫波次开始。</translation>
    </message>
    <message>
        <source>The player cannot be driven by a wire.</source>
        <translation>玩家不能由连线驱动。</translation>
    </message>
    <message>
        <source>A formula reads “%1”</source>
        <translation>有公式读取“%1”</translation>
    </message>
    <message>
        <source>Moves while “%1” is on</source>
        <translation>“%1”为开时移动</translation>
    </message>
    <message>
        <source>Moves while “%1” is off</source>
        <translation>“%1”为关时移动</translation>
    </message>
    <message>
        <source>Present while “%1” is on</source>
        <translation>“%1”为开时存在</translation>
    </message>
    <message>
        <source>Present while “%1” is off</source>
        <translation>“%1”为关时存在</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>%1 为开</translation>
    </message>
    <message>
        <source>%1 is off</source>
        <translation>%1 为关</translation>
    </message>
    <message>
        <source>Forced: %1</source>
        <translation>强制：%1</translation>
    </message>
    <message>
        <source>Any of these could drive the others. Use the Wire tool to say which.</source>
        <translation>这些对象都可以驱动其他对象。请用连线工具指定。</translation>
    </message>
    <message>
        <source>The selection has no wires.</source>
        <translation>所选对象没有连线。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Wire the selected switch, zone or guard to the other selected objects</source>
        <translation>将所选的开关、区域或守卫连接到其他所选对象</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Remove the wires between the selected objects, or all those of one object</source>
        <translation>删除所选对象之间的连线，或单个对象的全部连线</translation>
    </message>
    <message>
        <source>Lead the wire to what it is to drive. Esc cancels.</source>
        <translation>将连线引到要驱动的对象。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Drag from a zone or a guard to any object. Right-click a wire to change or remove it.</source>
        <translation>从区域或守卫拖到任意对象。右键单击连线可更改或删除。</translation>
    </message>
    <message>
        <source>Needs all of its conditions</source>
        <translation>须满足全部条件</translation>
    </message>
    <message>
        <source>Needs any of its conditions</source>
        <translation>满足任一条件即可</translation>
    </message>
    <message>
        <source>Change wire</source>
        <translation>更改连线</translation>
    </message>
    <message>
        <source>Remove wire</source>
        <translation>删除连线</translation>
    </message>
    <message>
        <source>“%1” is part of the formula “%2”. Change that in the inspector.</source>
        <translation>“%1”是公式“%2”的一部分。请在检查器中修改。</translation>
    </message>
</context>
<context>
    <name>Wiring</name>
    <message>
        <source>steps that read this signal also have a variable “%1”</source>
        <translation>读取此信号的步骤中还有一个名为“%1”的变量</translation>
    </message>
</context>
<context>
    <name>Workbench</name>
    <message>
        <source>The current layer is hidden or locked.</source>
        <translation>当前图层已隐藏或锁定。</translation>
    </message>
    <message>
        <source>The selection is on a locked layer.</source>
        <translation>所选对象位于锁定的图层上。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>%1 px   %2</source>
        <translation>%1 像素   %2</translation>
    </message>
</context>
<context>
    <name>World</name>
    <message>
        <source>a wall drawn during a run needs an id of its own, not %1</source>
        <translation>游戏中绘制的墙需要有自己的编号，而不是 %1</translation>
    </message>
    <message>
        <source>a wall drawn during a run cannot have a condition</source>
        <translation>运行中绘制的墙不能带有条件</translation>
    </message>
</context>
<context>
    <name>Xml</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>the file has more elements and attributes than the limit of %1</source>
        <translation>文件的元素和属性超过了 %1 的上限</translation>
    </message>
    <message>
        <source>the XML is larger than the limit of %1 MiB</source>
        <translation>XML 超过了 %1 MiB 的上限</translation>
    </message>
</context>
<context>
    <name>ZoneTitle</name>
    <message>
        <source>Switch “%1”</source>
        <translation>开关“%1”</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>传送器</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>传送带</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>告示牌</translation>
    </message>
</context>
<context>
    <name>ZoneTool</name>
    <message>
        <source>Click the next corner. Enter or the first corner finishes, Backspace steps back, Esc cancels.</source>
        <translation>点击下一个角。按 Enter 或点击第一个角完成，Backspace 退一步，Esc 取消。</translation>
    </message>
    <message>
        <source>Drag out a zone, or click its corners. Choose what it does above the canvas.</source>
        <translation>拖出一个区域，或逐个点击它的角。在画布上方选择它的作用。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>危险区</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>传送器</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>传送带</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>泥地</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>告示牌</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Draw zone</source>
        <translation>绘制区域</translation>
    </message>
</context>
<context>
    <name>gloam::AssetList</name>
    <message>
        <source>Sprites and sounds</source>
        <translation>精灵和声音</translation>
    </message>
    <message>
        <source>Drop pictures, sprite sheets and sounds (WAV, Ogg, MP3) here, or press +.</source>
        <translation>将图片、精灵表和声音（WAV、Ogg、MP3）拖放到这里，或按 +。</translation>
    </message>
</context>
<context>
    <name>gloam::AssetSources</name>
    <message>
        <source>“%1” was not reloaded: %2</source>
        <translation>未能重新加载“%1”：%2</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>重新加载 %1</translation>
    </message>
</context>
<context>
    <name>gloam::AssetsPanel</name>
    <message>
        <source>It is on a hidden layer.</source>
        <translation>它位于隐藏的图层上。</translation>
    </message>
    <message>
        <source>“%1” was reloaded.</source>
        <translation>已重新加载“%1”。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Replace with a file…</source>
        <translation>用文件替换…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Place as a prop</source>
        <translation>作为装饰物放置</translation>
    </message>
    <message>
        <source>Use as the backdrop</source>
        <translation>用作背景图</translation>
    </message>
    <message>
        <source>Set backdrop</source>
        <translation>设置背景图</translation>
    </message>
    <message>
        <source>Stop watching its file</source>
        <translation>停止监视其文件</translation>
    </message>
    <message>
        <source>Remove all unused</source>
        <translation>移除所有未使用的素材</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>更多命令</translation>
    </message>
    <message>
        <source>The size of all the level’s sprites and sounds, and the limit on that</source>
        <translation>关卡中所有精灵和声音的总大小及其上限</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>The file could not be added.</source>
        <translation>无法添加该文件。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>It reloads when %1 changes.</source>
        <translation>%1 改变时会重新加载。</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Used by (%L1)</source>
        <translation>使用者（%L1）</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>Its uses went with it: %L1. Undo brings them back.</source>
        <translation>已一并移除 %L1 处使用。撤销即可恢复。</translation>
    </message>
    <message>
        <source>These files were reloaded: %1</source>
        <translation>已重新加载这些文件：%1</translation>
    </message>
</context>
<context>
    <name>gloam::Autosave</name>
    <message>
        <source>cannot write in this folder</source>
        <translation>无法写入此文件夹</translation>
    </message>
</context>
<context>
    <name>gloam::BindingButton</name>
    <message>
        <source>Press a key…</source>
        <translation>请按一个键…</translation>
    </message>
    <message>
        <source>Press a button…</source>
        <translation>请按一个按钮…</translation>
    </message>
</context>
<context>
    <name>gloam::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>关卡画布</translation>
    </message>
</context>
<context>
    <name>gloam::CommandList</name>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>No command matches “%1”.</source>
        <translation>没有与“%1”匹配的命令。</translation>
    </message>
</context>
<context>
    <name>gloam::Commands</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>That key cannot be a shortcut, as it has no name.</source>
        <translation>该键没有名称，不能用作快捷键。</translation>
    </message>
    <message>
        <source>The arrows are kept for nudging the selection and moving the pointer.</source>
        <translation>方向键保留用于微移所选对象和移动指针。</translation>
    </message>
    <message>
        <source>%1 is kept for panning and for clicking by keyboard.</source>
        <translation>%1 保留用于平移视图和用键盘点击。</translation>
    </message>
    <message>
        <source>%1 is kept for finishing or taking back what is being drawn.</source>
        <translation>%1 保留用于完成或撤回正在绘制的内容。</translation>
    </message>
    <message>
        <source>%1 is kept for reaching controls and menus by keyboard.</source>
        <translation>%1 保留用于通过键盘访问控件和菜单。</translation>
    </message>
</context>
<context>
    <name>gloam::ControlsPage</name>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Other key</source>
        <translation>备用键</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Choose a box, then press the key or button. Delete or a right click clears one. Esc always pauses or goes back, and the left stick always steers.</source>
        <translation>选择一个框，再按下按键或按钮。按 Delete 或右键可清除。Esc 始终用于暂停或返回，左摇杆始终用于移动。</translation>
    </message>
    <message>
        <source>Restore default controls</source>
        <translation>恢复默认操作</translation>
    </message>
</context>
<context>
    <name>gloam::DangerBar</name>
    <message>
        <source>Danger map for ticks</source>
        <translation>危险图，帧</translation>
    </message>
    <message>
        <source>First tick of the danger map</source>
        <translation>危险图的起始帧</translation>
    </message>
    <message>
        <source>Last tick of the danger map</source>
        <translation>危险图的结束帧</translation>
    </message>
    <message>
        <source>Tint each place by how often a player standing there would be hit</source>
        <translation>按玩家停在各处时中弹的频率着色</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Fire is aimed along the route.</source>
        <translation>子弹沿路线瞄准。</translation>
    </message>
    <message>
        <source>Fire is aimed at the player&apos;s start.</source>
        <translation>子弹瞄准玩家的起点。</translation>
    </message>
    <message>
        <source>up to %L1% of the time</source>
        <translation>最多 %L1% 的时间</translation>
    </message>
</context>
<context>
    <name>gloam::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>this level was imported from that file; choose another name</source>
        <translation>此关卡正是从该文件导入的；请另选一个名称</translation>
    </message>
</context>
<context>
    <name>gloam::EditorWindow</name>
    <message>
        <source>&amp;Playtest</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>Play the level here; Esc comes back</source>
        <translation>在这里试玩关卡；按 Esc 返回</translation>
    </message>
    <message>
        <source>Play from &amp;here</source>
        <translation>从这里试玩(&amp;H)</translation>
    </message>
    <message>
        <source>Start pa&amp;ge</source>
        <translation>起始页(&amp;G)</translation>
    </message>
    <message>
        <source>Examples and recent files; Esc comes back</source>
        <translation>示例和最近的文件；按 Esc 返回</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Keys, shortcuts, difficulty, sound and language</source>
        <translation>按键、快捷键、难度、声音和语言</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>关闭编辑器</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Run any command by its name</source>
        <translation>按名称运行任意命令</translation>
    </message>
    <message>
        <source>&amp;About Gloam</source>
        <translation>关于 Gloam(&amp;A)</translation>
    </message>
    <message>
        <source>The version and the licence</source>
        <translation>版本和许可证</translation>
    </message>
    <message>
        <source>About Gloam</source>
        <translation>关于 Gloam</translation>
    </message>
    <message>
        <source>Gloam %1

A level editor and simulator for maze and bullet-hell games.
Free software under the MIT licence.</source>
        <translation>Gloam %1

迷宫与弹幕游戏的关卡编辑器和模拟器。
以 MIT 许可证发布的自由软件。</translation>
    </message>
    <message>
        <source>The level cannot be played.</source>
        <translation>此关卡无法游玩。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Read and search the manual</source>
        <translation>阅读和搜索手册</translation>
    </message>
    <message>
        <source>Play on from the playhead, with a moment of safety</source>
        <translation>从播放头处继续游玩，并有短暂的无敌时间</translation>
    </message>
</context>
<context>
    <name>gloam::EnemyPanel</name>
    <message>
        <source>A wave, placed on the canvas, brings an enemy into the level.</source>
        <translation>在画布上放置波次，即可让敌人进入关卡。</translation>
    </message>
    <message>
        <source>Looks and health</source>
        <translation>外观与生命值</translation>
    </message>
    <message>
        <source>Name, hits and time</source>
        <translation>名称、命中数与时间</translation>
    </message>
</context>
<context>
    <name>gloam::ExchangeCommands</name>
    <message>
        <source>Tiled or Universal VTT &amp;map…</source>
        <translation>Tiled 或 Universal VTT 地图(&amp;M)…</translation>
    </message>
    <message>
        <source>Open another tool’s map as a new level</source>
        <translation>将其他工具的地图作为新关卡打开</translation>
    </message>
    <message>
        <source>BulletML or &amp;pattern…</source>
        <translation>BulletML 或弹幕(&amp;P)…</translation>
    </message>
    <message>
        <source>Add patterns to this level, with emitters</source>
        <translation>将弹幕连同发射器添加到此关卡</translation>
    </message>
    <message>
        <source>Write a copy of the level in this format</source>
        <translation>以此格式写出关卡的副本</translation>
    </message>
    <message>
        <source>Light map as PNG</source>
        <translation>光照图 PNG</translation>
    </message>
    <message>
        <source>The file could not be added.</source>
        <translation>无法添加该文件。</translation>
    </message>
    <message>
        <source>“%1” was added. Note:</source>
        <translation>已添加“%1”。请注意：</translation>
    </message>
    <message>
        <source>Import patterns</source>
        <translation>导入弹幕</translation>
    </message>
    <message>
        <source>BulletML and patterns (*.xml *.json);;All files (*)</source>
        <translation>BulletML 和弹幕 (*.xml *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import map</source>
        <translation>导入地图</translation>
    </message>
    <message>
        <source>Maps (*.tmx *.tmj *.json *.dd2vtt *.df2vtt *.uvtt);;All files (*)</source>
        <translation>地图 (*.tmx *.tmj *.json *.dd2vtt *.df2vtt *.uvtt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>正在导出“%1”…</translation>
    </message>
    <message>
        <source>The level was not exported.</source>
        <translation>关卡未能导出。</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>已导出“%1”。</translation>
    </message>
    <message>
        <source>“%1” was exported. Note:</source>
        <translation>已导出“%1”。请注意：</translation>
    </message>
    <message>
        <source>&amp;Refresh from Tiled map…</source>
        <translation>从 Tiled 地图刷新(&amp;R)…</translation>
    </message>
    <message>
        <source>Take the art and walls of a changed map, and keep what was added here</source>
        <translation>采用已更改地图的美术和墙，并保留在此添加的内容</translation>
    </message>
    <message>
        <source>Refresh from map</source>
        <translation>从地图刷新</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json);;All files (*)</source>
        <translation>Tiled 地图 (*.tmx *.tmj *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The level was not refreshed.</source>
        <translation>关卡未刷新。</translation>
    </message>
    <message>
        <source>Refreshed from “%1”.</source>
        <translation>已从“%1”刷新。</translation>
    </message>
    <message>
        <source>The level was refreshed from “%1”. Note:</source>
        <translation>关卡已从“%1”刷新。注意：</translation>
    </message>
</context>
<context>
    <name>gloam::FieldRow</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>what this was meant for is gone</source>
        <translation>要修改的对象已不存在</translation>
    </message>
</context>
<context>
    <name>gloam::FileCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the level</source>
        <translation>保存关卡</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the level under another name</source>
        <translation>以其他名称保存关卡</translation>
    </message>
    <message>
        <source>Autosave is failing, so save your work yourself.</source>
        <translation>自动保存失败，请手动保存你的工作。</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Gloam level (*.json)</source>
        <translation>Gloam 关卡 (*.json)</translation>
    </message>
    <message>
        <source>Levels and maps (%1);;All files (*)</source>
        <translation>关卡和地图 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The level was not saved.</source>
        <translation>关卡未能保存。</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在打开“%1”…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>无法打开该文件。</translation>
    </message>
    <message>
        <source>“%1” is open. Note:</source>
        <translation>已打开“%1”。请注意：</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Reloading it can be undone.</source>
        <translation>其他程序修改了“%1”。重新加载可以撤销。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>“%1” is no longer on the disk.</source>
        <translation>“%1”已不在磁盘上。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>无法恢复这些工作。</translation>
    </message>
    <message>
        <source>&amp;New level…</source>
        <translation>新建关卡(&amp;N)…</translation>
    </message>
    <message>
        <source>Start an empty level, or one from a template</source>
        <translation>新建空白关卡，或从模板开始</translation>
    </message>
    <message>
        <source>Open a level, a game, or a map from another tool</source>
        <translation>打开关卡、游戏或其他工具的地图</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Close this level</source>
        <translation>关闭此关卡</translation>
    </message>
    <message>
        <source>Levels, games and maps (%1);;All files (*)</source>
        <translation>关卡、游戏和地图 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>that file is open in another tab; close it, or choose another name</source>
        <translation>该文件已在另一个标签页中打开；请将其关闭，或换一个名称</translation>
    </message>
</context>
<context>
    <name>gloam::Gallery</name>
    <message>
        <source>Bullets</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障碍物</translation>
    </message>
    <message>
        <source>Drag a preset onto the canvas, or press Enter, to place it.</source>
        <translation>将预设拖到画布上，或按 Enter 放置。</translation>
    </message>
</context>
<context>
    <name>gloam::GameChart</name>
    <message>
        <source>The rating of each level</source>
        <translation>每个关卡的评分</translation>
    </message>
    <message>
        <source>Choose a level with a click or the arrow keys. A double click or Enter opens it.</source>
        <translation>点击或用方向键选择关卡。双击或按 Enter 打开。</translation>
    </message>
</context>
<context>
    <name>gloam::GameCommands</name>
    <message>
        <source>Add &amp;this level</source>
        <translation>添加此关卡(&amp;T)</translation>
    </message>
    <message>
        <source>Put the level that is in view into the game</source>
        <translation>把当前显示的关卡加入游戏</translation>
    </message>
    <message>
        <source>Add &amp;levels from files…</source>
        <translation>从文件添加关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>Put levels into the game</source>
        <translation>把关卡加入游戏</translation>
    </message>
    <message>
        <source>Add a ne&amp;w level…</source>
        <translation>添加新关卡(&amp;W)…</translation>
    </message>
    <message>
        <source>Start a level, and put it into the game</source>
        <translation>新建一个关卡并加入游戏</translation>
    </message>
    <message>
        <source>Chec&amp;k all</source>
        <translation>全部检查(&amp;K)</translation>
    </message>
    <message>
        <source>Look for problems in each of the game’s levels</source>
        <translation>在游戏的每个关卡中查找问题</translation>
    </message>
    <message>
        <source>Sol&amp;ve all</source>
        <translation>全部求解(&amp;V)</translation>
    </message>
    <message>
        <source>Look for a way to win each level, on each difficulty</source>
        <translation>在每个难度下寻找每个关卡的通关方法</translation>
    </message>
    <message>
        <source>Play the &amp;game</source>
        <translation>进入游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Play the game that is open, or else Gloam’s own</source>
        <translation>游玩已打开的游戏，否则游玩 Gloam 自带的游戏</translation>
    </message>
    <message>
        <source>“%1” is in the game already.</source>
        <translation>“%1”已在游戏中。</translation>
    </message>
    <message>
        <source>The file could not be added.</source>
        <translation>无法添加该文件。</translation>
    </message>
    <message>
        <source>Add levels</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Choose the title scene</source>
        <translation>选择标题场景</translation>
    </message>
    <message>
        <source>It has no levels.</source>
        <translation>它没有关卡。</translation>
    </message>
    <message>
        <source>The game cannot be played.</source>
        <translation>无法游玩此游戏。</translation>
    </message>
</context>
<context>
    <name>gloam::GameDetails</name>
    <message>
        <source>The level that plays behind the menus</source>
        <translation>在菜单背后运行的关卡</translation>
    </message>
    <message>
        <source>The first level</source>
        <translation>第一个关卡</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>Another level…</source>
        <translation>其他关卡…</translation>
    </message>
</context>
<context>
    <name>gloam::GameDocument</name>
    <message>
        <source>Untitled game</source>
        <translation>未命名游戏</translation>
    </message>
</context>
<context>
    <name>gloam::GameFiles</name>
    <message>
        <source>&amp;New game</source>
        <translation>新建游戏(&amp;N)</translation>
    </message>
    <message>
        <source>Start a game, to chain levels in</source>
        <translation>新建一个游戏，把关卡串联起来</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>打开游戏(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a game file or a pack</source>
        <translation>打开游戏文件或游戏包</translation>
    </message>
    <message>
        <source>Open the ca&amp;mpaign</source>
        <translation>打开战役(&amp;M)</translation>
    </message>
    <message>
        <source>Open the game that comes with Gloam, to study or change it</source>
        <translation>打开 Gloam 自带的游戏，以便学习或修改</translation>
    </message>
    <message>
        <source>&amp;Save game</source>
        <translation>保存游戏(&amp;S)</translation>
    </message>
    <message>
        <source>Save the game and its changed levels</source>
        <translation>保存游戏及其已更改的关卡</translation>
    </message>
    <message>
        <source>Save game &amp;as…</source>
        <translation>游戏另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the game under another name, and its changed levels</source>
        <translation>以另一个名称保存游戏，并保存其已更改的关卡</translation>
    </message>
    <message>
        <source>&amp;Close game</source>
        <translation>关闭游戏(&amp;C)</translation>
    </message>
    <message>
        <source>Close the game; your own levels stay open</source>
        <translation>关闭游戏；你自己的关卡保持打开</translation>
    </message>
    <message>
        <source>game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>that file is in use; choose another name</source>
        <translation>该文件正在使用；请换一个名称</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在打开“%1”…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>无法打开该文件。</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>无法恢复这些工作。</translation>
    </message>
    <message>
        <source>“%1” is open. Note:</source>
        <translation>已打开“%1”。请注意：</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>打开游戏</translation>
    </message>
    <message>
        <source>Games and packs (*.json *.gloam);;All files (*)</source>
        <translation>游戏和游戏包 (*.json *.gloam);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the game, with its levels beside it</source>
        <translation>保存游戏，关卡存放在同一文件夹</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存游戏</translation>
    </message>
    <message>
        <source>Gloam game (*.json)</source>
        <translation>Gloam 游戏 (*.json)</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>this game came from that pack; choose another name</source>
        <translation>此游戏来自该游戏包；请换一个名称</translation>
    </message>
    <message>
        <source>The game was not saved.</source>
        <translation>游戏未保存。</translation>
    </message>
</context>
<context>
    <name>gloam::GamePage</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Sound and picture</source>
        <translation>声音和画面</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>In the game, F11 switches too.</source>
        <translation>游戏中也可按 F11 切换。</translation>
    </message>
    <message>
        <source>Reduced flashing</source>
        <translation>减少闪烁</translation>
    </message>
    <message>
        <source>Steady lights, and no blinking or flashes.</source>
        <translation>灯光稳定，没有闪烁和闪光。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The editor changes language at its next start.</source>
        <translation>编辑器将在下次启动时切换语言。</translation>
    </message>
    <message>
        <source>Effects: %1%</source>
        <translation>音效：%1%</translation>
    </message>
    <message>
        <source>Music: %1%</source>
        <translation>音乐：%1%</translation>
    </message>
</context>
<context>
    <name>gloam::GamePanel</name>
    <message>
        <source>The game has no levels yet. Add some with the + below.</source>
        <translation>游戏还没有关卡。请用下方的 + 添加。</translation>
    </message>
    <message>
        <source>A game chains levels, under a title, and can be shared as one web page.</source>
        <translation>游戏把多个关卡串联在一个标题之下，并可作为一个网页分享。</translation>
    </message>
    <message>
        <source>Undo in the game</source>
        <translation>撤销对游戏的更改</translation>
    </message>
    <message>
        <source>Redo in the game</source>
        <translation>重做对游戏的更改</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Add levels</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>gloam::GameRatingPage</name>
    <message>
        <source>The game has no levels yet.</source>
        <translation>游戏还没有关卡。</translation>
    </message>
</context>
<context>
    <name>gloam::GameVerdicts</name>
    <message>
        <source>Errors: %L1</source>
        <translation>错误：%L1</translation>
    </message>
    <message>
        <source>Warnings: %L1</source>
        <translation>警告：%L1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>可通关</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>The level has changed since.</source>
        <translation>关卡此后已被修改。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
</context>
<context>
    <name>gloam::GameWindow</name>
    <message>
        <source>Open a level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>Levels and maps (%1)</source>
        <translation>关卡和地图 (%1)</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>打开回放</translation>
    </message>
    <message>
        <source>Replays (*.json)</source>
        <translation>回放 (*.json)</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>保存回放</translation>
    </message>
</context>
<context>
    <name>gloam::ImportDialog</name>
    <message>
        <source>Refresh from “%1”</source>
        <translation>从“%1”刷新</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>导入“%1”</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>刷新(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels. Solids: %L3. Zones: %L4. The ring marks the start.</source>
        <translation>%L1 × %L2 像素。实心：%L3。区域：%L4。圆环标示起点。</translation>
    </message>
    <message>
        <source>It cannot be imported this way.</source>
        <translation>无法以这种方式导入。</translation>
    </message>
</context>
<context>
    <name>gloam::ImportPicture</name>
    <message>
        <source>The level as it would be imported</source>
        <translation>导入后的关卡</translation>
    </message>
</context>
<context>
    <name>gloam::Inspector</name>
    <message>
        <source>Level settings</source>
        <translation>关卡设置</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1 (on a locked layer)</source>
        <translation>%1（位于锁定的图层）</translation>
    </message>
</context>
<context>
    <name>gloam::LayersModel</name>
    <message>
        <source>Base layer</source>
        <translation>基础图层</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>重命名图层</translation>
    </message>
</context>
<context>
    <name>gloam::LayersPanel</name>
    <message>
        <source>Move the selection to this layer</source>
        <translation>将所选对象移到此图层</translation>
    </message>
    <message>
        <source>Raise the layer</source>
        <translation>上移图层</translation>
    </message>
    <message>
        <source>Lower the layer</source>
        <translation>下移图层</translation>
    </message>
    <message>
        <source>Hide or show the layer</source>
        <translation>隐藏或显示图层</translation>
    </message>
    <message>
        <source>Lock or unlock the layer</source>
        <translation>锁定或解锁图层</translation>
    </message>
    <message>
        <source>Remove the layer; its objects go to the base layer</source>
        <translation>移除图层；其中的对象将移到基础图层</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>移除图层</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>调整图层顺序</translation>
    </message>
    <message>
        <source>Hide or show layer</source>
        <translation>隐藏或显示图层</translation>
    </message>
    <message>
        <source>Lock or unlock layer</source>
        <translation>锁定或解锁图层</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>移到图层</translation>
    </message>
</context>
<context>
    <name>gloam::LevelOrder</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Play earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Play later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Remove from the game</source>
        <translation>从游戏中移除</translation>
    </message>
    <message>
        <source>Its file stays where it is</source>
        <translation>其文件保留在原处</translation>
    </message>
    <message>
        <source>Open in a tab</source>
        <translation>在标签页中打开</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
</context>
<context>
    <name>gloam::LevelRatings</name>
    <message>
        <source>Whole level</source>
        <translation>整个关卡</translation>
    </message>
</context>
<context>
    <name>gloam::LevelTabs</name>
    <message>
        <source>Open levels</source>
        <translation>已打开的关卡</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the next open level</source>
        <translation>转到下一个已打开的关卡</translation>
    </message>
    <message>
        <source>Pre&amp;vious tab</source>
        <translation>上一个标签页(&amp;V)</translation>
    </message>
    <message>
        <source>Go to the previous open level</source>
        <translation>转到上一个已打开的关卡</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gloam::LibraryBar</name>
    <message>
        <source>Pattern</source>
        <translation>弹幕</translation>
    </message>
    <message>
        <source>Enemy type</source>
        <translation>敌人类型</translation>
    </message>
    <message>
        <source>No patterns yet</source>
        <translation>还没有弹幕</translation>
    </message>
    <message>
        <source>No enemy types yet</source>
        <translation>还没有敌人类型</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>更多命令</translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation>新建弹幕</translation>
    </message>
    <message>
        <source>New enemy type</source>
        <translation>新建敌人类型</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>弹幕</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>New name, which every use of it follows:</source>
        <translation>新名称（所有引用会随之更新）：</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
</context>
<context>
    <name>gloam::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
</context>
<context>
    <name>gloam::ManualWindow</name>
    <message>
        <source>Gloam’s manual</source>
        <translation>Gloam 手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>gloam::MapDialog</name>
    <message>
        <source>Layers and kinds of object</source>
        <translation>图层和对象种类</translation>
    </message>
    <message>
        <source>Layer or kind</source>
        <translation>图层或种类</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>Dark, with a &amp;torch for the player</source>
        <translation>变暗，并给玩家一支手电(&amp;T)</translation>
    </message>
    <message>
        <source>Solids are hatched, and zones are dashed. Neither is drawn over art in play.</source>
        <translation>实心部分以斜线表示，区域以虚线表示。游戏中两者都不会画在美术之上。</translation>
    </message>
    <message>
        <source>&amp;Guess</source>
        <translation>推测(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Solid</source>
        <translation>实心(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Art</source>
        <translation>美术(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>区域(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation>略去(&amp;L)</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Refresh from map</source>
        <translation>从地图刷新</translation>
    </message>
</context>
<context>
    <name>gloam::MazeDialog</name>
    <message>
        <source>Generate a maze</source>
        <translation>生成迷宫</translation>
    </message>
    <message>
        <source>&amp;Add maze</source>
        <translation>添加迷宫(&amp;A)</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>换一个(&amp;N)</translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation>换一个种子</translation>
    </message>
    <message>
        <source>Fill the a&amp;rena</source>
        <translation>填满场地(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Drag a region…</source>
        <translation>拖出区域(&amp;D)…</translation>
    </message>
    <message>
        <source>Generate maze</source>
        <translation>生成迷宫</translation>
    </message>
    <message>
        <source>Drag out the region for the maze. Esc goes back.</source>
        <translation>拖出迷宫的区域。按 Esc 返回。</translation>
    </message>
    <message>
        <source>Walls: %L1. The canvas shows the maze.</source>
        <translation>墙：%L1。迷宫已显示在画布上。</translation>
    </message>
    <message>
        <source>No maze: %1.</source>
        <translation>无法生成迷宫：%1。</translation>
    </message>
    <message>
        <source>the current layer is hidden or locked</source>
        <translation>当前图层已隐藏或锁定</translation>
    </message>
    <message>
        <source>it would move the player, the exit or the torch on a hidden or locked layer</source>
        <translation>这会移动隐藏或锁定图层上的玩家、出口或手电</translation>
    </message>
</context>
<context>
    <name>gloam::Notices</name>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 条</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gloam::OptionsBar</name>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
</context>
<context>
    <name>gloam::OptionsRow</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
</context>
<context>
    <name>gloam::Outline</name>
    <message>
        <source>Find objects</source>
        <translation>查找对象</translation>
    </message>
    <message>
        <source>No object matches.</source>
        <translation>没有匹配的对象。</translation>
    </message>
</context>
<context>
    <name>gloam::OutlineModel</name>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>gloam::PatternPanel</name>
    <message>
        <source>Load from a file…</source>
        <translation>从文件加载…</translation>
    </message>
    <message>
        <source>Load a pattern</source>
        <translation>加载弹幕</translation>
    </message>
    <message>
        <source>Patterns and BulletML (*.json *.xml)</source>
        <translation>弹幕和 BulletML (*.json *.xml)</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>保存到文件…</translation>
    </message>
    <message>
        <source>Save the pattern</source>
        <translation>保存弹幕</translation>
    </message>
    <message>
        <source>Patterns (*.json)</source>
        <translation>弹幕 (*.json)</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>参数：%1</translation>
    </message>
</context>
<context>
    <name>gloam::PatternStage</name>
    <message>
        <source>Play or pause the preview</source>
        <translation>播放或暂停预览</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Show it in the level, among the walls</source>
        <translation>在关卡的墙之间显示</translation>
    </message>
    <message>
        <source>Show the bullets&apos; paths</source>
        <translation>显示子弹的轨迹</translation>
    </message>
    <message>
        <source>Show the three difficulties side by side</source>
        <translation>并排显示三种难度</translation>
    </message>
    <message>
        <source>Play the preview from its start</source>
        <translation>从头播放预览</translation>
    </message>
</context>
<context>
    <name>gloam::PhaseChooser</name>
    <message>
        <source>Preview the previous phase</source>
        <translation>预览上一阶段</translation>
    </message>
    <message>
        <source>Preview the next phase</source>
        <translation>预览下一阶段</translation>
    </message>
    <message>
        <source>Back to the whole stage</source>
        <translation>返回整个关卡</translation>
    </message>
    <message>
        <source>What is previewed</source>
        <translation>预览内容</translation>
    </message>
    <message>
        <source>What the canvas previews, and where a playtest starts</source>
        <translation>画布预览的内容，也是试玩的起点</translation>
    </message>
    <message>
        <source>Whole stage</source>
        <translation>整个关卡</translation>
    </message>
</context>
<context>
    <name>gloam::PhaseList</name>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Duplicate the phase</source>
        <translation>创建阶段副本</translation>
    </message>
    <message>
        <source>Move the phase up</source>
        <translation>上移阶段</translation>
    </message>
    <message>
        <source>Move the phase down</source>
        <translation>下移阶段</translation>
    </message>
    <message>
        <source>Delete the phase</source>
        <translation>删除阶段</translation>
    </message>
    <message>
        <source>Add a spell card</source>
        <translation>添加符卡</translation>
    </message>
    <message>
        <source>Add a phase at half the health</source>
        <translation>添加半血阶段</translation>
    </message>
    <message>
        <source>Add a phase</source>
        <translation>添加阶段</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>%1, from %L2%</source>
        <translation>%1，自 %L2% 起</translation>
    </message>
</context>
<context>
    <name>gloam::Playtester</name>
    <message>
        <source>Draw wall</source>
        <translation>绘制墙</translation>
    </message>
    <message>
        <source>The wall is not kept, as every layer is hidden or locked.</source>
        <translation>所有图层都已隐藏或锁定，因此不会保留这面墙。</translation>
    </message>
</context>
<context>
    <name>gloam::PrefabsPanel</name>
    <message>
        <source>Save the selection as a prefab</source>
        <translation>将所选对象保存为预制件</translation>
    </message>
    <message>
        <source>Delete the prefab</source>
        <translation>删除预制件</translation>
    </message>
    <message>
        <source>Prefab %1</source>
        <translation>预制件 %1</translation>
    </message>
    <message>
        <source>Delete the prefab “%1”? This cannot be undone.</source>
        <translation>是否删除预制件“%1”？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Select objects and press + to keep them for any level.</source>
        <translation>选择对象后按 +，即可留给任何关卡使用。</translation>
    </message>
    <message>
        <source>Drag one onto the canvas. F2 renames it.</source>
        <translation>将其拖到画布上。按 F2 重命名。</translation>
    </message>
</context>
<context>
    <name>gloam::ProblemFinder</name>
    <message>
        <source>The level cannot be checked: %1</source>
        <translation>无法检查关卡：%1</translation>
    </message>
</context>
<context>
    <name>gloam::ProblemList</name>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
</context>
<context>
    <name>gloam::ProblemsPanel</name>
    <message>
        <source>Shade where the player can go</source>
        <translation>标出玩家可到达的区域</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Fix all like it</source>
        <translation>修复所有同类问题</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>While something is out of reach, it is shaded anyway.</source>
        <translation>只要有无法到达的东西，就总会标出。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>Errors: %L1   Warnings: %L2</source>
        <translation>错误：%L1   警告：%L2</translation>
    </message>
</context>
<context>
    <name>gloam::PublishCommands</name>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>&amp;Web page…</source>
        <translation>网页(&amp;W)…</translation>
    </message>
    <message>
        <source>Write the game, or this level alone, as one page that plays in a browser</source>
        <translation>把游戏或仅此关卡写成一个可在浏览器中游玩的网页</translation>
    </message>
    <message>
        <source>Export a web page</source>
        <translation>导出网页</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>&amp;Pack…</source>
        <translation>游戏包(&amp;P)…</translation>
    </message>
    <message>
        <source>Write the game, or this level alone, as one file that Gloam plays and edits</source>
        <translation>把游戏或仅此关卡写成一个 Gloam 可游玩和编辑的文件</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>导出游戏包</translation>
    </message>
    <message>
        <source>Gloam pack (*.gloam)</source>
        <translation>Gloam 游戏包 (*.gloam)</translation>
    </message>
    <message>
        <source>Animated &amp;GIF…</source>
        <translation>GIF 动画(&amp;G)…</translation>
    </message>
    <message>
        <source>Write a range of the timeline as a looping picture</source>
        <translation>把时间轴的一段写成循环播放的图片</translation>
    </message>
    <message>
        <source>Checking the levels…</source>
        <translation>正在检查关卡…</translation>
    </message>
    <message>
        <source>Solving the levels for hints…</source>
        <translation>正在求解关卡以生成提示…</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>正在导出“%1”…</translation>
    </message>
    <message>
        <source>“%1” was exported. Note:</source>
        <translation>已导出“%1”。请注意：</translation>
    </message>
    <message>
        <source>Export a GIF</source>
        <translation>导出 GIF</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>GIF 动画 (*.gif)</translation>
    </message>
    <message>
        <source>Exported “%1”, which takes %2.</source>
        <translation>已导出“%1”，大小为 %2。</translation>
    </message>
</context>
<context>
    <name>gloam::RatingFindings</name>
    <message>
        <source>On %1, a player who never moves from the start is never hit.</source>
        <translation>在%1难度下，停在起点不动的玩家永远不会中弹。</translation>
    </message>
    <message>
        <source>On %1, there are safe spots, where standing still is never hit.</source>
        <translation>在%1难度下存在安全点，站着不动永远不会中弹。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>It cannot be rated on %1.</source>
        <translation>无法在%1难度下评分。</translation>
    </message>
    <message>
        <source>On %1, seed %2 is much harder than the rest: %3 against %4.</source>
        <translation>在%1难度下，种子 %2 比其他种子难得多：%3 对 %4。</translation>
    </message>
    <message>
        <source>%1 is easier than %2: %3 against %4.</source>
        <translation>%1难度比%2难度更容易：%3 对 %4。</translation>
    </message>
    <message>
        <source>Nothing so far.</source>
        <translation>暂无发现。</translation>
    </message>
    <message>
        <source>No run met any danger.</source>
        <translation>没有一局遇到危险。</translation>
    </message>
    <message>
        <source>No seed that is much harder than the rest, and no difficulty out of order. Safe spots are not sought on the way to an exit.</source>
        <translation>没有明显更难的种子，难度顺序也没有颠倒。通往出口的路上不会查找安全点。</translation>
    </message>
    <message>
        <source>No safe spots, no seed that is much harder than the rest, and no difficulty out of order.</source>
        <translation>没有安全点，没有明显更难的种子，难度顺序也没有颠倒。</translation>
    </message>
</context>
<context>
    <name>gloam::RatingOverlay</name>
    <message>
        <source>Hits here: %L1 in %L2 runs. Click to play one.</source>
        <translation>%L2 局中在此中弹 %L1 次。点击可播放其中一局。</translation>
    </message>
</context>
<context>
    <name>gloam::RatingPanel</name>
    <message>
        <source>Find the values of a parameter that give each difficulty the rating that you want</source>
        <translation>寻找参数的取值，使每种难度达到你想要的评分</translation>
    </message>
    <message>
        <source>T&amp;une to target…</source>
        <translation>按目标调参(&amp;U)…</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>调参…</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>表格显示的内容</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Hits per run</source>
        <translation>每局中弹数</translation>
    </message>
    <message>
        <source>Chance of a win</source>
        <translation>获胜概率</translation>
    </message>
    <message>
        <source>Runs played</source>
        <translation>已玩局数</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>By skill</source>
        <translation>按水平</translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation>发现 (%L1)</translation>
    </message>
    <message>
        <source>No run was hit, so there is none to play.</source>
        <translation>没有一局中弹，因此没有可播放的。</translation>
    </message>
</context>
<context>
    <name>gloam::RatingTable</name>
    <message>
        <source>Rating: %1
Hits per run: %2
Chance of a win: %3
Runs: %L4</source>
        <translation>评分：%1
每局中弹数：%2
获胜概率：%3
局数：%L4</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Click a figure, or press Enter, to play a typical failing run. Each phase is played alone.</source>
        <translation>点击数字或按 Enter，可播放一局典型的失败。每个阶段单独游玩。</translation>
    </message>
</context>
<context>
    <name>gloam::RatingText</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>On %1, %L2 of %L3 runs found no way on, so the rating may be too low.</source>
        <translation>在%1难度下，%L3 局中有 %L2 局找不到前进的路，因此评分可能偏低。</translation>
    </message>
    <message>
        <source>A model, not calibrated on people.</source>
        <translation>这是模型，未经真人校准。</translation>
    </message>
    <message>
        <source>Simulated players of three skills play the level on many seeds.
A rating of 0 is no danger, and each 1 more is about twice as much.
Use it to compare, and playtest with people.</source>
        <translation>三种水平的模拟玩家用许多种子游玩关卡。
评分 0 表示没有危险，每高 1 分，危险约翻一倍。
请用它来比较，并请真人试玩。</translation>
    </message>
</context>
<context>
    <name>gloam::RepeatDialog</name>
    <message>
        <source>Repeat in a row</source>
        <translation>沿直线重复</translation>
    </message>
    <message>
        <source>Repeat in a circle</source>
        <translation>沿圆周重复</translation>
    </message>
    <message>
        <source>&amp;Number in all</source>
        <translation>总数(&amp;N)</translation>
    </message>
    <message>
        <source>Step &amp;across</source>
        <translation>水平步长(&amp;A)</translation>
    </message>
    <message>
        <source>Centre &amp;x</source>
        <translation>中心 &amp;x</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>垂直步长(&amp;D)</translation>
    </message>
    <message>
        <source>Centre &amp;y</source>
        <translation>中心 &amp;y</translation>
    </message>
</context>
<context>
    <name>gloam::ScriptPanel</name>
    <message>
        <source>Show the script as text</source>
        <translation>以文本显示脚本</translation>
    </message>
    <message>
        <source>Edit the script</source>
        <translation>编辑脚本</translation>
    </message>
    <message>
        <source>Add a preset</source>
        <translation>添加预设</translation>
    </message>
</context>
<context>
    <name>gloam::ScriptTextEditor</name>
    <message>
        <source>Script as text</source>
        <translation>脚本文本</translation>
    </message>
</context>
<context>
    <name>gloam::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>gloam::ShortcutPage</name>
    <message>
        <source>Choose a command, click the field and press the new keys.</source>
        <translation>选择一个命令，点击输入框，再按下新的按键。</translation>
    </message>
    <message>
        <source>Editor shortcuts</source>
        <translation>编辑器快捷键</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>Every shortcut is as it was at first.</source>
        <translation>所有快捷键已恢复为初始状态。</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 已从“%2”移走。</translation>
    </message>
</context>
<context>
    <name>gloam::SkillTable</name>
    <message>
        <source>By skill</source>
        <translation>按水平</translation>
    </message>
    <message>
        <source>Hits per run</source>
        <translation>每局中弹数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>所有玩家</translation>
    </message>
</context>
<context>
    <name>gloam::SolverOverlay</name>
    <message>
        <source>Trapped by tick %1</source>
        <translation>最迟第 %1 帧被困</translation>
    </message>
</context>
<context>
    <name>gloam::SolverPanel</name>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Human limits</source>
        <translation>人类极限</translation>
    </message>
    <message>
        <source>Last for</source>
        <translation>坚持</translation>
    </message>
    <message>
        <source>In an endless level, lasting this long is a win</source>
        <translation>在无尽关卡中，坚持这么久即算获胜</translation>
    </message>
    <message>
        <source>Give up after</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>The time that each difficulty may take</source>
        <translation>每种难度可用的时间</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>Look for a way to win without a hit, on each difficulty</source>
        <translation>在每种难度下寻找不中弹的获胜方法</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Each seed gives random patterns and waves another course</source>
        <translation>不同的种子让随机的弹幕和波次有不同的走向</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>The level changed meanwhile.</source>
        <translation>其间关卡已被修改。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Keep %1 pixels from every hazard, and hold each input for %2 ticks</source>
        <translation>与每个危险物保持 %1 像素距离，每次输入保持 %2 帧</translation>
    </message>
    <message>
        <source>Whole level</source>
        <translation>整个关卡</translation>
    </message>
    <message>
        <source>What to solve</source>
        <translation>求解对象</translation>
    </message>
    <message>
        <source>The whole level, or one phase of a boss alone</source>
        <translation>整个关卡，或首领的单个阶段</translation>
    </message>
</context>
<context>
    <name>gloam::SoundView</name>
    <message>
        <source>Listen</source>
        <translation>试听</translation>
    </message>
    <message>
        <source>As music</source>
        <translation>作为音乐</translation>
    </message>
    <message>
        <source>Listen with its fade and its loop</source>
        <translation>带淡入和循环试听</translation>
    </message>
</context>
<context>
    <name>gloam::SpriteView</name>
    <message>
        <source>Origin and hitbox</source>
        <translation>原点和判定范围</translation>
    </message>
    <message>
        <source>Drag the cross or the circle. Arrow keys move the origin, and + and - size the hitbox.</source>
        <translation>拖动十字或圆。方向键移动原点，+ 和 - 调整判定范围。</translation>
    </message>
</context>
<context>
    <name>gloam::StageView</name>
    <message>
        <source>Pattern preview</source>
        <translation>弹幕预览</translation>
    </message>
    <message>
        <source>Drag, or press the arrow keys, to move the stand-in for the player.</source>
        <translation>拖动或按方向键，可移动玩家的替身。</translation>
    </message>
    <message>
        <source>%1 · %L2</source>
        <translation>%1 · %L2</translation>
    </message>
    <message>
        <source>%1 · %L2 s</source>
        <translation>%1 · %L2 秒</translation>
    </message>
</context>
<context>
    <name>gloam::StartPage</name>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Draw a maze, light it, fill it with bullets, and play.</source>
        <translation>画一座迷宫，点亮它，布满子弹，然后开玩。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>从模板开始</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>游戏：%1</translation>
    </message>
</context>
<context>
    <name>gloam::StatusBar</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>gloam::StepTree</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Move into the step above</source>
        <translation>移入上方的步骤</translation>
    </message>
    <message>
        <source>Move out of its parent</source>
        <translation>移出所在的步骤</translation>
    </message>
    <message>
        <source>Duplicate the steps</source>
        <translation>创建步骤副本</translation>
    </message>
    <message>
        <source>Move the steps up</source>
        <translation>上移步骤</translation>
    </message>
    <message>
        <source>Move the steps down</source>
        <translation>下移步骤</translation>
    </message>
    <message>
        <source>Mute or unmute the steps</source>
        <translation>停用或启用步骤</translation>
    </message>
    <message>
        <source>Delete the steps</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>Cut the steps</source>
        <translation>剪切步骤</translation>
    </message>
    <message>
        <source>Copy the steps</source>
        <translation>复制步骤</translation>
    </message>
    <message>
        <source>Paste steps</source>
        <translation>粘贴步骤</translation>
    </message>
    <message>
        <source>Select all steps</source>
        <translation>全选步骤</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>Move the steps</source>
        <translation>移动步骤</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
</context>
<context>
    <name>gloam::TemplateList</name>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>新建关卡</translation>
    </message>
</context>
<context>
    <name>gloam::TimelinePanel</name>
    <message>
        <source>Take this run off the timeline</source>
        <translation>从时间轴上移除这一局</translation>
    </message>
    <message>
        <source>The difficulty that the canvas previews</source>
        <translation>画布预览的难度</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Solver&apos;s route</source>
        <translation>求解器的路线</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>%1, before the last edits</source>
        <translation>%1（最近的编辑之前）</translation>
    </message>
    <message>
        <source>Release the forced signals</source>
        <translation>解除所有强制的信号</translation>
    </message>
    <message>
        <source>Forced signals: %1</source>
        <translation>强制的信号：%1</translation>
    </message>
    <message>
        <source>Play every wave again</source>
        <translation>恢复所有波次</translation>
    </message>
    <message>
        <source>Muted: %1</source>
        <translation>已屏蔽：%1</translation>
    </message>
    <message>
        <source>Simulated run</source>
        <translation>模拟的一局</translation>
    </message>
</context>
<context>
    <name>gloam::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Back a tick</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>Forward a tick</source>
        <translation>前进一帧</translation>
    </message>
    <message>
        <source>Back a second</source>
        <translation>后退一秒</translation>
    </message>
    <message>
        <source>Forward a second</source>
        <translation>前进一秒</translation>
    </message>
    <message>
        <source>Start the bar at the playhead</source>
        <translation>让该条从播放头处开始</translation>
    </message>
    <message>
        <source>End the bar at the playhead</source>
        <translation>让该条在播放头处结束</translation>
    </message>
    <message>
        <source>Loop from the playhead</source>
        <translation>从播放头处开始循环</translation>
    </message>
    <message>
        <source>Loop to the playhead</source>
        <translation>循环到播放头处</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Retime</source>
        <translation>调整时间</translation>
    </message>
    <message>
        <source>Select the row above</source>
        <translation>选择上一行</translation>
    </message>
    <message>
        <source>Select the row below</source>
        <translation>选择下一行</translation>
    </message>
    <message>
        <source>Force the signal on</source>
        <translation>强制开启信号</translation>
    </message>
    <message>
        <source>Force the signal off</source>
        <translation>强制关闭信号</translation>
    </message>
    <message>
        <source>Release the signal</source>
        <translation>解除信号的强制</translation>
    </message>
    <message>
        <source>Rename the signal…</source>
        <translation>重命名信号…</translation>
    </message>
    <message>
        <source>Rename signal</source>
        <translation>重命名信号</translation>
    </message>
    <message>
        <source>There is a signal “%1” already.</source>
        <translation>已有名为“%1”的信号。</translation>
    </message>
    <message>
        <source>The signal could not be renamed.</source>
        <translation>无法重命名信号。</translation>
    </message>
    <message>
        <source>Signals, emitters and waves show here.</source>
        <translation>信号、发射器和波次会显示在这里。</translation>
    </message>
    <message>
        <source>New name for the signal “%1”</source>
        <translation>信号“%1”的新名称</translation>
    </message>
    <message>
        <source>Drag to scrub, and with Shift to mark a loop. Drag a bar to retime it, or click a phase to preview it.</source>
        <translation>拖动以浏览，按住 Shift 可标记循环。拖动时间条可调整时间，点击阶段可预览。</translation>
    </message>
    <message>
        <source>Mute or unmute the wave</source>
        <translation>屏蔽或恢复波次</translation>
    </message>
    <message>
        <source>Solo the wave, or end its solo</source>
        <translation>单独播放波次或取消</translation>
    </message>
    <message>
        <source>Preview its phase at the playhead</source>
        <translation>预览其在播放头处的阶段</translation>
    </message>
    <message>
        <source>Click to preview “%1” alone</source>
        <translation>点击以单独预览“%1”</translation>
    </message>
    <message>
        <source>Mute: leave this wave out of the preview and playtests</source>
        <translation>屏蔽：预览和试玩中不出现此波次</translation>
    </message>
    <message>
        <source>Solo: leave the other waves out of the preview and playtests</source>
        <translation>单独播放：预览和试玩中不出现其他波次</translation>
    </message>
    <message>
        <source>Play a simulated hit near the playhead</source>
        <translation>播放播放头附近的一次模拟中弹</translation>
    </message>
    <message>
        <source>The hits and near misses of simulated players. Click to play a run that is hit about then.</source>
        <translation>模拟玩家的中弹与险些中弹。点击可播放大约在此时中弹的一局。</translation>
    </message>
</context>
<context>
    <name>gloam::ToolHost</name>
    <message>
        <source>Drag out the region. Esc cancels.</source>
        <translation>拖出区域。Esc 取消。</translation>
    </message>
</context>
<context>
    <name>gloam::Toolbox</name>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select, move and reshape objects</source>
        <translation>选择、移动对象并改变其形状</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Draw a wall, or a chain of them</source>
        <translation>绘制一面墙或一串墙</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Draw a solid polygon</source>
        <translation>绘制实心多边形</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Draw a room or a block</source>
        <translation>绘制房间或方块</translation>
    </message>
    <message>
        <source>Regular polygon</source>
        <translation>正多边形</translation>
    </message>
    <message>
        <source>Draw a figure with equal sides</source>
        <translation>绘制各边相等的图形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Draw a round room or a pillar</source>
        <translation>绘制圆形房间或柱子</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>圆弧</translation>
    </message>
    <message>
        <source>Draw a curved wall</source>
        <translation>绘制弯曲的墙</translation>
    </message>
    <message>
        <source>Door or window</source>
        <translation>门或窗</translation>
    </message>
    <message>
        <source>Cut a door, a window or a gap into a wall</source>
        <translation>在墙上开出门、窗或缺口</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Split a wall in two</source>
        <translation>将墙一分为二</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Place a light</source>
        <translation>放置光源</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Place the player, an exit, a key or a pickup</source>
        <translation>放置玩家、出口、钥匙或道具</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Place something that fires a bullet pattern</source>
        <translation>放置发射弹幕的装置</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Place a wave of enemies</source>
        <translation>放置一波敌人</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Place a firework launcher</source>
        <translation>放置烟花发射器</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>标尺</translation>
    </message>
    <message>
        <source>Measure a distance and an angle</source>
        <translation>测量距离和角度</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Trim a wall to the next crossing</source>
        <translation>将墙修剪到下一个交点</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Draw a switch, a hazard, a checkpoint or another zone</source>
        <translation>绘制开关、危险区、检查点或其他区域</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Link a switch, zone or guard to what it drives</source>
        <translation>将开关、区域或守卫连接到它驱动的对象</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>装饰物</translation>
    </message>
    <message>
        <source>Place a picture of your own</source>
        <translation>放置你自己的图片</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Place some text</source>
        <translation>放置一段文字</translation>
    </message>
</context>
<context>
    <name>gloam::TracingControls</name>
    <message>
        <source>Dark areas</source>
        <translation>深色区域</translation>
    </message>
    <message>
        <source>Light areas</source>
        <translation>浅色区域</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The lowest grey of a picture that counts as light.</source>
        <translation>图片中算作浅色的最低灰度。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>简化</translation>
    </message>
    <message>
        <source>How far a traced outline may stray.</source>
        <translation>描摹的轮廓可以偏离多远。</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Specks</source>
        <translation>噪点</translation>
    </message>
    <message>
        <source>Leaves out smaller spots and pinholes of a picture.</source>
        <translation>略去图片中比这更小的斑点和小孔。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Pixels of the level to one of a traced picture.</source>
        <translation>描摹图片的一个像素对应的关卡像素数。</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>显示图片</translation>
    </message>
    <message>
        <source>Shows a traced picture in place of its solids.</source>
        <translation>显示描摹的图片，而不显示其实心区域。</translation>
    </message>
    <message>
        <source>A dim number is worked out from the picture. Clear a number to have that again.</source>
        <translation>灰显的数值由图片自动得出。清空数值即可恢复自动。</translation>
    </message>
</context>
<context>
    <name>gloam::TransportBar</name>
    <message>
        <source>Rewind the preview</source>
        <translation>预览回到开头</translation>
    </message>
    <message>
        <source>Back a tick</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>Play or pause the preview</source>
        <translation>播放或暂停预览</translation>
    </message>
    <message>
        <source>Forward a tick</source>
        <translation>前进一帧</translation>
    </message>
    <message>
        <source>Loop a range</source>
        <translation>循环一段</translation>
    </message>
    <message>
        <source>Loops five seconds from the playhead. Drag on the ruler with Shift to mark any range.</source>
        <translation>从播放头起循环五秒。按住 Shift 在标尺上拖动可标记任意一段。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Where the playhead is. There are 60 ticks in a second.</source>
        <translation>播放头的位置。每秒 60 帧。</translation>
    </message>
    <message>
        <source>of</source>
        <translation>共</translation>
    </message>
    <message>
        <source>How many ticks the timeline spans</source>
        <translation>时间轴的总帧数</translation>
    </message>
</context>
<context>
    <name>gloam::TuneDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, as set by %2</source>
        <translation>%1（由 %2 设置）</translation>
    </message>
    <message>
        <source>%1 cannot be below %2.</source>
        <translation>%1不能小于 %2。</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1必须是数字。</translation>
    </message>
    <message>
        <source>%1, rated %2</source>
        <translation>%1，评分 %2</translation>
    </message>
    <message>
        <source>Whole level</source>
        <translation>整个关卡</translation>
    </message>
    <message>
        <source>The lowest value</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The highest value</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Whole numbers</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Tune to target</source>
        <translation>按目标调参</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>评估对象</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Try from</source>
        <translation>尝试范围</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Target rating</source>
        <translation>目标评分</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The target for %1</source>
        <translation>%1难度的目标</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>Use the nearest</source>
        <translation>使用最接近的值</translation>
    </message>
    <message>
        <source>A rating of 0 is no danger, and each 1 more is about twice as much.</source>
        <translation>评分 0 表示没有危险，每高 1 分，危险约翻一倍。</translation>
    </message>
    <message>
        <source>Trying values on %1…</source>
        <translation>正在%1难度下尝试取值…</translation>
    </message>
    <message>
        <source>No value reaches %1 on %2. The nearest is %3, rated %4.</source>
        <translation>在%2难度下没有取值能达到 %1。最接近的是 %3，评分 %4。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未作任何更改。</translation>
    </message>
    <message>
        <source>“%1” is now %2. Undo brings back what it was.</source>
        <translation>“%1”现在是 %2。撤销可恢复原值。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No pattern here has a parameter to tune. Give it one in the Patterns panel.</source>
        <translation>这里的弹幕都没有可调的参数。请在“弹幕”面板中添加。</translation>
    </message>
</context>
<context>
    <name>gloam::VerdictTable</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>The narrowest miss along the route</source>
        <translation>路线上最惊险的距离</translation>
    </message>
    <message>
        <source>The most bullets at once along the route</source>
        <translation>路线上同时存在的最多子弹数</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>可通关</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 像素</translation>
    </message>
    <message>
        <source>The level has changed since.</source>
        <translation>关卡此后已被修改。</translation>
    </message>
</context>
<context>
    <name>gloam::Workspace</name>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>预制件</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>弹幕</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>问题 (%L1)</translation>
    </message>
    <message>
        <source>Show this panel and go to it</source>
        <translation>显示并转到此面板</translation>
    </message>
    <message>
        <source>&amp;Find objects</source>
        <translation>查找对象(&amp;F)</translation>
    </message>
    <message>
        <source>Search the outline</source>
        <translation>在大纲中搜索</translation>
    </message>
    <message>
        <source>Save as prefa&amp;b</source>
        <translation>保存为预制件(&amp;B)</translation>
    </message>
    <message>
        <source>Keep the selection, to place it in any level</source>
        <translation>保存所选对象，以便放入任何关卡</translation>
    </message>
    <message>
        <source>&amp;Level settings</source>
        <translation>关卡设置(&amp;V)</translation>
    </message>
    <message>
        <source>Size, ambient light, backdrop, goal and rules</source>
        <translation>大小、环境光、背景图、目标和规则</translation>
    </message>
    <message>
        <source>Generate a &amp;maze…</source>
        <translation>生成迷宫(&amp;M)…</translation>
    </message>
    <message>
        <source>Fill the arena, or a region, with a maze</source>
        <translation>用迷宫填满场地或某个区域</translation>
    </message>
    <message>
        <source>&amp;Arrange panels</source>
        <translation>排列面板(&amp;A)</translation>
    </message>
    <message>
        <source>Give each panel a title bar, by which to move or close it</source>
        <translation>为每个面板显示标题栏，以便移动或关闭</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Put every panel back in its first place</source>
        <translation>将所有面板放回初始位置</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>素材</translation>
    </message>
</context>
</TS>
