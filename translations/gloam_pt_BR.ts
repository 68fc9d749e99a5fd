<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>ArcTool</name>
    <message>
        <source>Click a point for the arc to pass through. Esc cancels.</source>
        <translation>Clique em um ponto por onde o arco deve passar. Esc cancela.</translation>
    </message>
    <message>
        <source>Drag from one end of the arc to the other, and then bend it.</source>
        <translation>Arraste de uma ponta do arco à outra e depois curve-o.</translation>
    </message>
    <message>
        <source>Draw arc</source>
        <translation>Desenhar arco</translation>
    </message>
</context>
<context>
    <name>ArrangeCommands</name>
    <message>
        <source>Rotate right</source>
        <translation>Girar à direita</translation>
    </message>
    <message>
        <source>Turn the selection a quarter clockwise</source>
        <translation>Gira a seleção um quarto de volta no sentido horário</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Girar à esquerda</translation>
    </message>
    <message>
        <source>Turn the selection a quarter anticlockwise</source>
        <translation>Gira a seleção um quarto de volta no sentido anti-horário</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>Espelhar na horizontal</translation>
    </message>
    <message>
        <source>Mirror the selection left to right</source>
        <translation>Espelha a seleção da esquerda para a direita</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>Espelhar na vertical</translation>
    </message>
    <message>
        <source>Mirror the selection top to bottom</source>
        <translation>Espelha a seleção de cima para baixo</translation>
    </message>
    <message>
        <source>Align left</source>
        <translation>Alinhar à esquerda</translation>
    </message>
    <message>
        <source>Line up the left sides</source>
        <translation>Alinha os lados esquerdos</translation>
    </message>
    <message>
        <source>Align centres</source>
        <translation>Alinhar os centros</translation>
    </message>
    <message>
        <source>Line up the centres in a column</source>
        <translation>Alinha os centros em uma coluna</translation>
    </message>
    <message>
        <source>Align right</source>
        <translation>Alinhar à direita</translation>
    </message>
    <message>
        <source>Line up the right sides</source>
        <translation>Alinha os lados direitos</translation>
    </message>
    <message>
        <source>Align top</source>
        <translation>Alinhar ao topo</translation>
    </message>
    <message>
        <source>Line up the tops</source>
        <translation>Alinha os topos</translation>
    </message>
    <message>
        <source>Align middles</source>
        <translation>Alinhar ao meio</translation>
    </message>
    <message>
        <source>Line up the middles in a row</source>
        <translation>Alinha os meios em uma linha</translation>
    </message>
    <message>
        <source>Align bottom</source>
        <translation>Alinhar à base</translation>
    </message>
    <message>
        <source>Line up the bottoms</source>
        <translation>Alinha as bases</translation>
    </message>
    <message>
        <source>Distribute horizontally</source>
        <translation>Distribuir na horizontal</translation>
    </message>
    <message>
        <source>Make the gaps from left to right equal</source>
        <translation>Iguala os espaços da esquerda para a direita</translation>
    </message>
    <message>
        <source>Distribute vertically</source>
        <translation>Distribuir na vertical</translation>
    </message>
    <message>
        <source>Make the gaps from top to bottom equal</source>
        <translation>Iguala os espaços de cima para baixo</translation>
    </message>
    <message>
        <source>Repeat in a row…</source>
        <translation>Repetir em linha…</translation>
    </message>
    <message>
        <source>Add copies of the selection at equal steps</source>
        <translation>Adiciona cópias da seleção a passos iguais</translation>
    </message>
    <message>
        <source>Repeat in a circle…</source>
        <translation>Repetir em círculo…</translation>
    </message>
    <message>
        <source>Add copies of the selection round a centre</source>
        <translation>Adiciona cópias da seleção em volta de um centro</translation>
    </message>
    <message>
        <source>Split into segments</source>
        <translation>Dividir em segmentos</translation>
    </message>
    <message>
        <source>Make each segment a wall of its own</source>
        <translation>Faz de cada segmento uma parede separada</translation>
    </message>
    <message>
        <source>Join walls</source>
        <translation>Unir paredes</translation>
    </message>
    <message>
        <source>Make one chain of walls that share their ends</source>
        <translation>Faz uma só cadeia das paredes que têm pontas em comum</translation>
    </message>
    <message>
        <source>Walls are joined where they share an end and are alike in all else.</source>
        <translation>As paredes são unidas quando têm uma ponta em comum e são iguais em todo o resto.</translation>
    </message>
    <message>
        <source>Unite</source>
        <translation>Unir formas</translation>
    </message>
    <message>
        <source>Make one shape of the selected polygons, zones and closed walls</source>
        <translation>Fazer uma só forma dos polígonos, zonas e paredes fechadas selecionados</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Subtrair</translation>
    </message>
    <message>
        <source>Cut the other selected shapes out of the one that was drawn first</source>
        <translation>Recortar as outras formas selecionadas da que foi desenhada primeiro</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Intersectar</translation>
    </message>
    <message>
        <source>Keep only the area that all the selected shapes cover</source>
        <translation>Manter só a área coberta por todas as formas selecionadas</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>Trazer para a frente</translation>
    </message>
    <message>
        <source>Lay the selected props over all others</source>
        <translation>Pôr os adereços selecionados sobre todos os outros</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Lay the selected props over the next one</source>
        <translation>Pôr os adereços selecionados sobre o próximo</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Recuar</translation>
    </message>
    <message>
        <source>Lay the selected props under the next one</source>
        <translation>Pôr os adereços selecionados sob o próximo</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>Enviar para trás</translation>
    </message>
    <message>
        <source>Lay the selected props under all others</source>
        <translation>Pôr os adereços selecionados sob todos os outros</translation>
    </message>
</context>
<context>
    <name>AssetCheck</name>
    <message>
        <source>The level has no sprite &quot;%1&quot;: %2</source>
        <translation>A fase não tem o sprite &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>The level has no sound &quot;%1&quot;: %2</source>
        <translation>A fase não tem o som &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>Clear the name</source>
        <translation>Limpar o nome</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot;</source>
        <translation>Usar &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Remove the prop</source>
        <translation>Remover o adereço</translation>
    </message>
    <message>
        <source>A prop has no sprite and no text, so it shows nothing.</source>
        <translation>Um adereço não tem sprite nem texto, por isso não mostra nada.</translation>
    </message>
    <message>
        <source>A prop has a scale of 0, so it shows nothing.</source>
        <translation>Um adereço tem escala 0, por isso não mostra nada.</translation>
    </message>
    <message>
        <source>A prop shows cell %1 of &quot;%2&quot;, whose last cell is %3.</source>
        <translation>Um adereço mostra a célula %1 de &quot;%2&quot;, cuja última célula é a %3.</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; cannot be played: %2</source>
        <translation>Não é possível tocar o som &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; loops from %L2 s, but is only %L3 s long.</source>
        <translation>O som &quot;%1&quot; repete a partir de %L2 s, mas dura apenas %L3 s.</translation>
    </message>
    <message>
        <source>Loop from the start</source>
        <translation>Repetir desde o início</translation>
    </message>
    <message>
        <source>The sounds in use last %1 minutes together. Past the limit of %2, some are not played.</source>
        <translation>Os sons em uso duram %1 minutos juntos. Além do limite de %2, alguns não são tocados.</translation>
    </message>
</context>
<context>
    <name>AssetRow</name>
    <message>
        <source>Built in</source>
        <translation>Embutido</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (ausente)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>The file could not be added.</source>
        <translation>Não foi possível adicionar o arquivo.</translation>
    </message>
</context>
<context>
    <name>AssetTable</name>
    <message>
        <source>is given twice</source>
        <translation>aparece duas vezes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the &quot;assets&quot;, and is not a bitmap image in base64</source>
        <translation>&quot;%1&quot; não está em &quot;assets&quot; nem é uma imagem bitmap em base64</translation>
    </message>
    <message>
        <source>assets: saving leaves out what nothing uses: %1</source>
        <translation>assets: ao salvar, o que nada usa fica de fora: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a sound, and not a picture</source>
        <translation>&quot;%1&quot; é um som, e não uma imagem</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a picture, and not a sound</source>
        <translation>&quot;%1&quot; é uma imagem, e não um som</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the &quot;assets&quot;</source>
        <translation>&quot;%1&quot; não está entre os &quot;assets&quot;</translation>
    </message>
</context>
<context>
    <name>AssetUses</name>
    <message>
        <source>Phase %1</source>
        <translation>Estágio %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Passo %1</translation>
    </message>
</context>
<context>
    <name>Audio</name>
    <message>
        <source>there is no audio device to play it on</source>
        <translation>não há dispositivo de áudio para tocá-lo</translation>
    </message>
    <message>
        <source>the sound is damaged, or in an encoding that cannot be played</source>
        <translation>o som está danificado ou em uma codificação que não pode ser tocada</translation>
    </message>
    <message>
        <source>the sound is longer than the limit of %1 minutes</source>
        <translation>o som é mais longo que o limite de %1 minutos</translation>
    </message>
    <message>
        <source>the sound is empty</source>
        <translation>o som está vazio</translation>
    </message>
    <message>
        <source>the sound is damaged: its file is cut short</source>
        <translation>o som está danificado: o arquivo está incompleto</translation>
    </message>
    <message>
        <source>this is not a sound in WAV, Ogg or MP3</source>
        <translation>isto não é um som em WAV, Ogg ou MP3</translation>
    </message>
    <message>
        <source>the sound is larger than the limit of %1 MiB</source>
        <translation>o som passa do limite de %1 MiB</translation>
    </message>
    <message>
        <source>the level&apos;s sounds are longer than the limit of %1 minutes together</source>
        <translation>os sons da fase, juntos, são mais longos que o limite de %1 minutos</translation>
    </message>
</context>
<context>
    <name>Barrage</name>
    <message>
        <source>pattern “%1”: the parameter “%2” is not a finite number</source>
        <translation>padrão “%1”: o parâmetro “%2” não é um número finito</translation>
    </message>
    <message>
        <source>some shots were dropped; the limit on live bullets is %1</source>
        <translation>alguns tiros foram descartados; o limite de projéteis ativos é %1</translation>
    </message>
</context>
<context>
    <name>Booleans</name>
    <message>
        <source>Select at least two polygons, zones or closed walls.</source>
        <translation>Selecione pelo menos dois polígonos, zonas ou paredes fechadas.</translation>
    </message>
    <message>
        <source>Nothing would be left of the shape that was drawn first.</source>
        <translation>Não sobraria nada da forma desenhada primeiro.</translation>
    </message>
    <message>
        <source>These shapes have no area in common.</source>
        <translation>Estas formas não têm área em comum.</translation>
    </message>
    <message>
        <source>A shape that would be subtracted has “%1” set, which would be lost.</source>
        <translation>Uma forma que seria subtraída tem “%1” definido, e isso se perderia.</translation>
    </message>
    <message>
        <source>Polygons, zones and walls play differently. Select shapes of one kind.</source>
        <translation>Polígonos, zonas e paredes agem de modos diferentes. Selecione formas de um só tipo.</translation>
    </message>
    <message>
        <source>These shapes differ in “%1”, and the result could keep only one. Make them alike first.</source>
        <translation>Estas formas diferem em “%1”, e o resultado só poderia manter um valor. Iguale-as primeiro.</translation>
    </message>
</context>
<context>
    <name>BulletMl</name>
    <message>
        <source>this is not BulletML: it starts with &lt;%1&gt;</source>
        <translation>isto não é BulletML: começa com &lt;%1&gt;</translation>
    </message>
    <message>
        <source>there is no &lt;action&gt; whose label starts with “top”, so nothing would run</source>
        <translation>não há &lt;action&gt; cujo rótulo comece com “top”, então nada seria executado</translation>
    </message>
    <message>
        <source>there is no &lt;%1&gt; with the label “%2”</source>
        <translation>não há &lt;%1&gt; com o rótulo “%2”</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs an element &lt;%2&gt; or &lt;%2Ref&gt;</source>
        <translation>&lt;%1&gt; precisa de um elemento &lt;%2&gt; ou &lt;%2Ref&gt;</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a number</source>
        <translation>&lt;%1&gt; precisa de um número</translation>
    </message>
    <message>
        <source>in &lt;%1&gt;: %2</source>
        <translation>em &lt;%1&gt;: %2</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a &lt;%2&gt;</source>
        <translation>&lt;%1&gt; precisa de um &lt;%2&gt;</translation>
    </message>
    <message>
        <source>the type of &lt;%1&gt; must be one of %2, not “%3”</source>
        <translation>o tipo de &lt;%1&gt; deve ser um destes: %2; não “%3”</translation>
    </message>
    <message>
        <source>the attribute “%1” of &lt;%2&gt;</source>
        <translation>o atributo “%1” de &lt;%2&gt;</translation>
    </message>
    <message>
        <source>&lt;%1&gt; in &lt;%2&gt;</source>
        <translation>&lt;%1&gt; em &lt;%2&gt;</translation>
    </message>
    <message>
        <source>line %1: a &lt;repeat&gt; with &lt;times&gt; 0 runs once, as in libbulletml; a port for Unity reads it as for ever (%2)</source>
        <translation>linha %1: um &lt;repeat&gt; com &lt;times&gt; 0 roda uma vez, como na libbulletml; uma versão para Unity o lê como para sempre (%2)</translation>
    </message>
    <message>
        <source>“%1” is not one of BulletML&apos;s variables, which are $rank, $rand, and parameters such as $1</source>
        <translation>“%1” não é uma das variáveis do BulletML, que são $rank, $rand e parâmetros como $1</translation>
    </message>
</context>
<context>
    <name>ChecksRow</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
</context>
<context>
    <name>ChildrenRow</name>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Add a name…</source>
        <translation>Novo nome…</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Adicionar a %1</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>Remover de %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (ausente)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Base layer</source>
        <translation>Camada base</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>Auto: %1</translation>
    </message>
    <message>
        <source>Rename signal</source>
        <translation>Renomear sinal</translation>
    </message>
    <message>
        <source>A new signal</source>
        <translation>Um novo sinal</translation>
    </message>
</context>
<context>
    <name>CircleTool</name>
    <message>
        <source>Drag from the centre to the rim. Ctrl suspends snapping.</source>
        <translation>Arraste do centro até a borda. Ctrl suspende o encaixe.</translation>
    </message>
    <message>
        <source>Draw circle</source>
        <translation>Desenhar círculo</translation>
    </message>
</context>
<context>
    <name>ColorRow</name>
    <message>
        <source>Choose a colour</source>
        <translation>Escolha uma cor</translation>
    </message>
    <message>
        <source>must be an opaque colour such as #ffd9a0</source>
        <translation>deve ser uma cor opaca, como #ffd9a0</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>%1: no problems</source>
        <translation>%1: sem problemas</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erro</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>Prints them as JSON.</source>
        <translation>Imprime-os como JSON.</translation>
    </message>
    <message>
        <source>Turns any supported file into the format of OUT&apos;s extension.</source>
        <translation>Converte qualquer arquivo aceito para o formato da extensão de OUT.</translation>
    </message>
    <message>
        <source>Takes the input, difficulty and seed from a replay.</source>
        <translation>Usa os comandos, a dificuldade e a semente de um replay.</translation>
    </message>
    <message>
        <source>Plays N ticks, or until the run is won or lost.</source>
        <translation>Joga N ticks, ou até a vitória ou a derrota.</translation>
    </message>
    <message>
        <source>Plays a level with no window, and prints how it stands.</source>
        <translation>Joga uma fase sem janela e imprime a situação.</translation>
    </message>
    <message>
        <source>Looks for a way to win without a hit.</source>
        <translation>Procura um jeito de vencer sem ser atingido.</translation>
    </message>
    <message>
        <source>Lasting N ticks is a win too; %1 if the level is endless.</source>
        <translation>Durar N ticks também é vitória; %1 se a fase for sem fim.</translation>
    </message>
    <message>
        <source>Keeps %1 pixels from bullets, and holds each input for %2 ticks.</source>
        <translation>Fica a %1 pixels dos projéteis e mantém cada comando por %2 ticks.</translation>
    </message>
    <message>
        <source>Gives up after N seconds; %1 by default.</source>
        <translation>Desiste após N segundos; o padrão é %1.</translation>
    </message>
    <message>
        <source>Saves the route, or else the furthest attempt.</source>
        <translation>Salva a rota ou, se não houver, a tentativa que foi mais longe.</translation>
    </message>
    <message>
        <source>Prints the outline of what a light would reach.</source>
        <translation>Imprime o contorno do que uma luz alcançaria.</translation>
    </message>
    <message>
        <source>Where the light is. Repeat it for more places.</source>
        <translation>Onde a luz está. Repita para mais lugares.</translation>
    </message>
    <message>
        <source>Cuts the outline to a disc of R pixels.</source>
        <translation>Recorta o contorno a um disco de R pixels.</translation>
    </message>
    <message>
        <source>Looks after N ticks with no input. The default is 0.</source>
        <translation>Olha após N ticks sem entrada. O padrão é 0.</translation>
    </message>
    <message>
        <source>Starts as the phase of that name begins.</source>
        <translation>Começa no início do estágio com esse nome.</translation>
    </message>
    <message>
        <source>Also prints where each bullet and laser is.</source>
        <translation>Também mostra onde está cada bala e laser.</translation>
    </message>
    <message>
        <source>--alone needs --from, to name the phase</source>
        <translation>--alone precisa de --from, para indicar o estágio</translation>
    </message>
    <message>
        <source>Lists the problems of levels or games, such as an exit out of reach.</source>
        <translation>Lista os problemas de fases ou jogos, como uma saída fora de alcance.</translation>
    </message>
    <message>
        <source>Puts the solver&apos;s wins in a page or a pack, for players to watch.</source>
        <translation>Põe as vitórias do solucionador na página ou no pacote, para os jogadores assistirem.</translation>
    </message>
    <message>
        <source>Gives up each hint after N seconds.</source>
        <translation>Desiste de cada dica após N segundos.</translation>
    </message>
    <message>
        <source>Writes a page even if the game cannot be played through.</source>
        <translation>Grava a página mesmo que o jogo não possa ser concluído.</translation>
    </message>
    <message>
        <source>it cannot be played through; --force exports it all the same</source>
        <translation>não pode ser concluído; --force exporta mesmo assim</translation>
    </message>
    <message>
        <source>Makes a Tiled map&apos;s layer, kind of object, or LAYER/KIND solid.</source>
        <translation>Torna sólida uma camada, um tipo de objeto ou CAMADA/TIPO de um mapa do Tiled.</translation>
    </message>
    <message>
        <source>Makes it only something to look at.</source>
        <translation>Faz dele apenas algo para se ver.</translation>
    </message>
    <message>
        <source>Makes zones of it.</source>
        <translation>Faz dele zonas.</translation>
    </message>
    <message>
        <source>Leaves it out.</source>
        <translation>Omite-o.</translation>
    </message>
    <message>
        <source>Drops an earlier choice for it.</source>
        <translation>Descarta uma escolha anterior para ele.</translation>
    </message>
    <message>
        <source>Darkens the map, and gives the player a torch.</source>
        <translation>Escurece o mapa e dá uma lanterna ao jogador.</translation>
    </message>
    <message>
        <source>Refreshes the level in OUT from the map, and keeps what was added.</source>
        <translation>Atualiza a fase em OUT a partir do mapa, e mantém o que foi adicionado.</translation>
    </message>
    <message>
        <source>Which areas of a picture are solid.</source>
        <translation>Quais áreas de uma imagem são sólidas.</translation>
    </message>
    <message>
        <source>The lowest grey of a picture that counts as light.</source>
        <translation>O cinza mais baixo de uma imagem que conta como claro.</translation>
    </message>
    <message>
        <source>How far a traced outline may stray.</source>
        <translation>Quanto um contorno vetorizado pode se desviar.</translation>
    </message>
    <message>
        <source>Leaves out smaller spots and pinholes of a picture.</source>
        <translation>Omite manchas e furos menores de uma imagem.</translation>
    </message>
    <message>
        <source>Pixels of the level to one of a traced picture.</source>
        <translation>Pixels da fase para cada um da imagem vetorizada.</translation>
    </message>
    <message>
        <source>Shows a traced picture in place of its solids.</source>
        <translation>Mostra a imagem vetorizada no lugar de seus sólidos.</translation>
    </message>
    <message>
        <source>only a level&apos;s own file can be refreshed</source>
        <translation>só o próprio arquivo de uma fase pode ser atualizado</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two uses</source>
        <translation>&quot;%1&quot; recebeu dois usos</translation>
    </message>
    <message>
        <source>the map has no layer or kind of object &quot;%1&quot;; it has: %2</source>
        <translation>o mapa não tem camada nem tipo de objeto &quot;%1&quot;; ele tem: %2</translation>
    </message>
    <message>
        <source>it is only for a map that was made in Tiled</source>
        <translation>serve apenas para um mapa feito no Tiled</translation>
    </message>
    <message>
        <source>it is only for a picture</source>
        <translation>serve apenas para uma imagem</translation>
    </message>
    <message>
        <source>convert the file to a level first, and that to a page or a pack</source>
        <translation>converta primeiro o arquivo em uma fase, e esta em uma página ou um pacote</translation>
    </message>
    <message>
        <source>%1, as chosen</source>
        <translation>%1, conforme escolhido</translation>
    </message>
    <message>
        <source>The player starts at %1, %2, in the largest open area.</source>
        <translation>O jogador começa em %1, %2, na maior área aberta.</translation>
    </message>
    <message>
        <source>The player starts at %1, %2.</source>
        <translation>O jogador começa em %1, %2.</translation>
    </message>
    <message>
        <source>With --from, plays that phase alone: its end is the win.</source>
        <translation>Com --from, joga só aquele estágio: o fim dele é a vitória.</translation>
    </message>
    <message>
        <source>Simulated players, which were not calibrated on people.</source>
        <translation>Jogadores simulados, que não foram calibrados com pessoas.</translation>
    </message>
    <message>
        <source>%1 of %2 runs found no way on, so the rating may be too low</source>
        <translation>%1 de %2 partidas não acharam como seguir, então a nota pode estar baixa demais</translation>
    </message>
    <message>
        <source>no run was hit, so none was saved</source>
        <translation>nenhuma partida levou acerto, então nenhuma foi salva</translation>
    </message>
    <message>
        <source>How many runs are played; %1 by default.</source>
        <translation>Quantas partidas são jogadas; %1 por padrão.</translation>
    </message>
    <message>
        <source>Saves a typical failing run.</source>
        <translation>Salva uma derrota típica.</translation>
    </message>
    <message>
        <source>Tells how hard a level is for simulated players.</source>
        <translation>Diz quão difícil é uma fase para jogadores simulados.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the editor.</source>
        <translation>Abre o editor.</translation>
    </message>
    <message>
        <source>Opens the game.</source>
        <translation>Abre o jogo.</translation>
    </message>
    <message>
        <source>there is no such file or command; see &quot;gloam --help&quot;</source>
        <translation>não existe esse arquivo ou comando; veja &quot;gloam --help&quot;</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>esse arquivo não existe</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many</source>
        <translation>&quot;%1&quot; é um argumento a mais</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
</context>
<context>
    <name>Compiler</name>
    <message>
        <source>only an enemy can take this step, not a pattern or a bullet</source>
        <translation>só um inimigo pode executar este passo, e não um padrão ou um projétil</translation>
    </message>
</context>
<context>
    <name>ConditionRow</name>
    <message>
        <source>All of these</source>
        <translation>Todas estas</translation>
    </message>
    <message>
        <source>Any of these</source>
        <translation>Qualquer uma destas</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>On and off in a cycle</source>
        <translation>Liga e desliga em ciclo</translation>
    </message>
    <message>
        <source>All bonuses taken</source>
        <translation>Todos os bônus coletados</translation>
    </message>
    <message>
        <source>All enemies gone</source>
        <translation>Nenhum inimigo restante</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>%1 está ligado</translation>
    </message>
    <message>
        <source>%1 is off</source>
        <translation>%1 está desligado</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>Remover esta</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>A formula…</source>
        <translation>Uma fórmula…</translation>
    </message>
    <message>
        <source>ticks on</source>
        <translation>ticks ligado</translation>
    </message>
    <message>
        <source>ticks off</source>
        <translation>ticks desligado</translation>
    </message>
    <message>
        <source>ticks ahead</source>
        <translation>ticks à frente</translation>
    </message>
    <message>
        <source>must be a whole number from %L1 to %L2</source>
        <translation>deve ser um número inteiro de %L1 a %L2</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Adicionar uma condição</translation>
    </message>
</context>
<context>
    <name>ContextMenu</name>
    <message>
        <source>Draw: %1</source>
        <translation>Desenhar: %1</translation>
    </message>
    <message>
        <source>Clear: %1</source>
        <translation>Limpar: %1</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Mover para a camada</translation>
    </message>
    <message>
        <source>Base layer</source>
        <translation>Camada base</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Organizar</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Key %1</source>
        <translation>Tecla %1</translation>
    </message>
    <message>
        <source>%1 is kept for the menus, where “%2” is used.</source>
        <translation>%1 fica reservado para os menus, onde se usa “%2”.</translation>
    </message>
    <message>
        <source>%1 is kept for switching to full screen.</source>
        <translation>A tecla %1 é reservada para alternar a tela cheia.</translation>
    </message>
</context>
<context>
    <name>ControlsScreen</name>
    <message>
        <source>Restore default controls</source>
        <translation>Restaurar os controles padrão</translation>
    </message>
    <message>
        <source>Choose a box, then press the key or button. Delete clears one.</source>
        <translation>Escolha uma caixa e pressione a tecla ou o botão. Delete a limpa.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to give up.</source>
        <translation>Pressione uma tecla para “%1”, ou Esc para desistir.</translation>
    </message>
    <message>
        <source>Press a gamepad button for “%1”, or Esc to give up.</source>
        <translation>Pressione um botão do controle para “%1”, ou Esc para desistir.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Other key</source>
        <translation>Outra tecla</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Controle</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
</context>
<context>
    <name>DifficultyBoxes</name>
    <message>
        <source>A value for each difficulty</source>
        <translation>Um valor para cada dificuldade</translation>
    </message>
</context>
<context>
    <name>Drags</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Move vertex</source>
        <translation>Mover vértice</translation>
    </message>
    <message>
        <source>Move edge</source>
        <translation>Mover aresta</translation>
    </message>
    <message>
        <source>Scale the backdrop</source>
        <translation>Redimensionar o fundo</translation>
    </message>
    <message>
        <source>Move the backdrop</source>
        <translation>Mover o fundo</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Desfaz a última alteração</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Faz a alteração de novo</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Desfazer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Refazer: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Recor&amp;tar</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard</source>
        <translation>Move a seleção para a área de transferência</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy the selection, with the patterns that it uses</source>
        <translation>Copia a seleção, com os padrões que ela usa</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;olar</translation>
    </message>
    <message>
        <source>Paste at the pointer</source>
        <translation>Cola na posição do ponteiro</translation>
    </message>
    <message>
        <source>Paste &amp;in place</source>
        <translation>Colar no &amp;lugar</translation>
    </message>
    <message>
        <source>Paste where the objects were copied from</source>
        <translation>Cola onde os objetos foram copiados</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Add a copy of the selection beside it</source>
        <translation>Adiciona uma cópia da seleção ao lado dela</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message>
        <source>Delete the selection, or the vertex that was clicked</source>
        <translation>Exclui a seleção, ou o vértice clicado</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>Select everything that is not hidden or locked</source>
        <translation>Seleciona tudo o que não está oculto nem bloqueado</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>&amp;Não selecionar nada</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>Limpa a seleção</translation>
    </message>
    <message>
        <source>Select c&amp;onnected</source>
        <translation>Selecionar con&amp;ectados</translation>
    </message>
    <message>
        <source>Add all the walls that touch the selected ones</source>
        <translation>Inclui todas as paredes que tocam as selecionadas</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>The clipboard holds no objects.</source>
        <translation>A área de transferência não contém objetos.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>pasted</source>
        <translation>colado</translation>
    </message>
</context>
<context>
    <name>EmitterTool</name>
    <message>
        <source>Pattern</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Click to place an emitter, or drag to set its direction too.</source>
        <translation>Clique para pôr um emissor, ou arraste para definir também a direção.</translation>
    </message>
    <message>
        <source>Place emitter</source>
        <translation>Pôr emissor</translation>
    </message>
</context>
<context>
    <name>EndingScreen</name>
    <message>
        <source>Main menu</source>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Total score</source>
        <translation>Pontuação total</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fim</translation>
    </message>
</context>
<context>
    <name>EraserTool</name>
    <message>
        <source>Erase walls</source>
        <translation>Apagar paredes</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Up to a crossing</source>
        <translation>Até o cruzamento</translation>
    </message>
    <message>
        <source>Whole segments</source>
        <translation>Segmentos inteiros</translation>
    </message>
    <message>
        <source>Click a wall, or drag across several, to erase what shows in red.</source>
        <translation>Clique numa parede, ou arraste sobre várias, para apagar o que aparece em vermelho.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>the name must end in one of: .%1</source>
        <translation>o nome deve terminar em um destes: .%1</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>não foi possível gravar: %1</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa do Tiled</translation>
    </message>
    <message>
        <source>Universal VTT map</source>
        <translation>Mapa Universal VTT</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Desenho SVG</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagem PNG</translation>
    </message>
</context>
<context>
    <name>Expression</name>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>“%1” não é um número finito</translation>
    </message>
</context>
<context>
    <name>ExpressionParser</name>
    <message>
        <source>a comma does not belong here; write decimals with a point, as in 2.5</source>
        <translation>não cabe uma vírgula aqui; escreva os decimais com ponto, como em 2.5</translation>
    </message>
    <message>
        <source>this “)” closes nothing</source>
        <translation>este “)” não fecha nada</translation>
    </message>
    <message>
        <source>expected an operator such as + or *, not “%1”</source>
        <translation>era esperado um operador como + ou *, não “%1”</translation>
    </message>
    <message>
        <source>%1 (at character %2)</source>
        <translation>%1 (no caractere %2)</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>aninhado além do limite de %1</translation>
    </message>
    <message>
        <source>a number or a name is missing at the end</source>
        <translation>falta um número ou um nome no fim</translation>
    </message>
    <message>
        <source>expected a number or a name, not “%1”</source>
        <translation>era esperado um número ou um nome, não “%1”</translation>
    </message>
    <message>
        <source>a “)” is missing at the end</source>
        <translation>falta um “)” no fim</translation>
    </message>
    <message>
        <source>expected “)”, not “%1”</source>
        <translation>era esperado “)”, não “%1”</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>“%1” não é um número</translation>
    </message>
    <message>
        <source>“%1” is a function, and needs its values in brackets</source>
        <translation>“%1” é uma função e precisa dos valores entre parênteses</translation>
    </message>
    <message>
        <source>unknown name “%1”</source>
        <translation>nome desconhecido “%1”</translation>
    </message>
    <message>
        <source>unknown function “%1”</source>
        <translation>função desconhecida “%1”</translation>
    </message>
    <message>
        <source>the number of values for “%1” must be %2, not %3</source>
        <translation>o número de valores de “%1” deve ser %2, não %3</translation>
    </message>
    <message>
        <source>; did you mean “%1”?</source>
        <translation>; você quis dizer “%1”?</translation>
    </message>
    <message>
        <source>“%1” and “%2” depend on each other</source>
        <translation>“%1” e “%2” dependem um do outro</translation>
    </message>
    <message>
        <source>“%1” cannot be a name: use letters, digits and _, starting with a letter</source>
        <translation>“%1” não pode ser um nome: use letras, dígitos e _, começando por uma letra</translation>
    </message>
    <message>
        <source>more names than the limit of %1</source>
        <translation>mais nomes que o limite de %1</translation>
    </message>
    <message>
        <source>“%1” has a meaning in expressions, so it cannot name a signal</source>
        <translation>“%1” tem um significado nas expressões, por isso não pode dar nome a um sinal</translation>
    </message>
    <message>
        <source>square brackets hold one value for each difficulty, as in [2, 3, 5]</source>
        <translation>os colchetes contêm um valor para cada dificuldade, como em [2, 3, 5]</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>there is not enough memory</source>
        <translation>não há memória suficiente</translation>
    </message>
    <message>
        <source>the cause is unknown</source>
        <translation>a causa é desconhecida</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Move up</source>
        <translation>Para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Para baixo</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Para a esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Para a direita</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Start or choose</source>
        <translation>Iniciar ou escolher</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Invulnerable (playtest)</source>
        <translation>Invulnerável (teste)</translation>
    </message>
    <message>
        <source>Back button</source>
        <translation>Botão Voltar</translation>
    </message>
    <message>
        <source>Guide button</source>
        <translation>Botão Guia</translation>
    </message>
    <message>
        <source>Start button</source>
        <translation>Botão Start</translation>
    </message>
    <message>
        <source>Left stick click</source>
        <translation>Clique do analógico esq.</translation>
    </message>
    <message>
        <source>Right stick click</source>
        <translation>Clique do analógico dir.</translation>
    </message>
    <message>
        <source>Left bumper</source>
        <translation>Botão superior esq.</translation>
    </message>
    <message>
        <source>Right bumper</source>
        <translation>Botão superior dir.</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <translation>Direcional ↑</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Direcional ↓</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Direcional ←</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Direcional →</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Gatilho esquerdo</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Gatilho direito</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Dados próprios</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Lunatic</source>
        <translation>Lunático</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Padrões</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Camada</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>At a player in sight</source>
        <translation>Ao ver o jogador</translation>
    </message>
    <message>
        <source>At a lit player in sight</source>
        <translation>Ao ver o jogador iluminado</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emissor</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parâmetros</translation>
    </message>
    <message>
        <source>Its own values for the pattern&apos;s parameters.</source>
        <translation>Os valores dele para os parâmetros do padrão.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Gatilho</translation>
    </message>
    <message>
        <source>Start and end count from when the player enters this region.</source>
        <translation>O início e o fim contam a partir de quando o jogador entra nesta região.</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Dispara</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>How many enemies come from each side.</source>
        <translation>Quantos inimigos vêm de cada lado.</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Vem de</translation>
    </message>
    <message>
        <source>The side drawn</source>
        <translation>O lado desenhado</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Um dos lados</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Os dois lados</translation>
    </message>
    <message>
        <source>The other side is the mirror image across the arena.</source>
        <translation>O outro lado é a imagem espelhada na arena.</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Follow the wave&apos;s path</source>
        <translation>Seguir o caminho da onda</translation>
    </message>
    <message>
        <source>Roam the wave&apos;s region</source>
        <translation>Vagar pela região da onda</translation>
    </message>
    <message>
        <source>Dive to the wave&apos;s region</source>
        <translation>Mergulhar até a região da onda</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Wait until inside the arena</source>
        <translation>Esperar até entrar na arena</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Esmaecer</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Suavização</translation>
    </message>
    <message>
        <source>Go on meanwhile</source>
        <translation>Seguir em paralelo</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidade</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Estágio</translation>
    </message>
    <message>
        <source>Fraction of health</source>
        <translation>Fração da vida</translation>
    </message>
    <message>
        <source>The phase begins once no more than this fraction is left.</source>
        <translation>O estágio começa quando resta no máximo esta fração.</translation>
    </message>
    <message>
        <source>Looks damaged</source>
        <translation>Parece danificado</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Inimigo</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Voador</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Mergulhador</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Torreta</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Chefe</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>A boss has a health bar, and beating it can be the goal.</source>
        <translation>Um chefe tem barra de vida, e derrotá-lo pode ser o objetivo.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Deixa cair</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bônus</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Estágios</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Each enemy appears at a random place in this region.</source>
        <translation>Cada inimigo surge em um lugar aleatório desta região.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Caminho</translation>
    </message>
    <message>
        <source>The places that an enemy passes when it follows the path.</source>
        <translation>Os lugares por onde um inimigo passa ao seguir o caminho.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Região</translation>
    </message>
    <message>
        <source>Where enemies roam. With none, the upper third of the arena.</source>
        <translation>Onde os inimigos vagam. Sem ela, o terço superior da arena.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaçamento</translation>
    </message>
    <message>
        <source>The time from one enemy of a group to the next.</source>
        <translation>O tempo entre um inimigo do grupo e o seguinte.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repete</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>On a timer</source>
        <translation>Por tempo</translation>
    </message>
    <message>
        <source>On a timer, if none is left</source>
        <translation>Por tempo, se não restar nenhum</translation>
    </message>
    <message>
        <source>A while after the last has gone</source>
        <translation>Um tempo após o último sumir</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>A cada</translation>
    </message>
    <message>
        <source>Pauses other waves</source>
        <translation>Pausa outras ondas</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Groups that come now and then, in place of the usual one.</source>
        <translation>Grupos que vêm de vez em quando, no lugar do habitual.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fogos</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Explosão</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>With none, each launch picks its own.</source>
        <translation>Sem ela, cada lançamento escolhe a sua.</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Gerações</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>What it spells when it has no image.</source>
        <translation>O que escreve quando não tem imagem.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Set off by</source>
        <translation>Acionado por</translation>
    </message>
    <message>
        <source>A timer</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The boss&apos;s death</source>
        <translation>A morte do chefe</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Atraso</translation>
    </message>
    <message>
        <source>At 0 it launches once.</source>
        <translation>Com 0, lança uma só vez.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Dispersão</translation>
    </message>
    <message>
        <source>Each launch lands at random within this distance.</source>
        <translation>Cada lançamento cai ao acaso dentro desta distância.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>A line that players see when they choose a level.</source>
        <translation>Uma linha que os jogadores veem ao escolher a fase.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>The light that reaches everywhere.</source>
        <translation>A luz que chega a toda parte.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Piso</translation>
    </message>
    <message>
        <source>Floor style</source>
        <translation>Tipo de piso</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Liso</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Ladrilhos</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Camadas</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>Polígonos</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Luzes</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>Emissores</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Inimigos</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensidade</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Below 360 the light is a cone.</source>
        <translation>Abaixo de 360, a luz é um cone.</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Sombras</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Atenuação</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Suavidade</translation>
    </message>
    <message>
        <source>The radius of the source. A larger one casts softer shadows.</source>
        <translation>O raio da fonte. Uma fonte maior projeta sombras mais suaves.</translation>
    </message>
    <message>
        <source>A bitmap that shapes and tints the light.</source>
        <translation>Uma imagem que dá forma e cor à luz.</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Tremulação</translation>
    </message>
    <message>
        <source>The fraction of the intensity that comes and goes.</source>
        <translation>A fração da intensidade que vai e vem.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Varredura</translation>
    </message>
    <message>
        <source>How far it swings to either side. At 180 it turns round and round.</source>
        <translation>Quanto oscila para cada lado. Com 180, gira sem parar.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>How long one sweep, or one trip round the path, takes.</source>
        <translation>Quanto dura uma varredura, ou uma volta pelo caminho.</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Segue</translation>
    </message>
    <message>
        <source>The player (a torch)</source>
        <translation>O jogador (lanterna)</translation>
    </message>
    <message>
        <source>The pointer</source>
        <translation>O ponteiro</translation>
    </message>
    <message>
        <source>Points at</source>
        <translation>Aponta para</translation>
    </message>
    <message>
        <source>Where the player moves</source>
        <translation>Onde o jogador vai</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrada</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Hexagonal</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>Circular</translation>
    </message>
    <message>
        <source>The shape of the cells.</source>
        <translation>A forma das células.</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Passagens</translation>
    </message>
    <message>
        <source>Long and winding</source>
        <translation>Longas e sinuosas</translation>
    </message>
    <message>
        <source>Long and straight</source>
        <translation>Longas e retas</translation>
    </message>
    <message>
        <source>Short and branching</source>
        <translation>Curtas e ramificadas</translation>
    </message>
    <message>
        <source>An even mix</source>
        <translation>Mistura uniforme</translation>
    </message>
    <message>
        <source>The texture of the passages.</source>
        <translation>A textura das passagens.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>The same seed gives the same maze.</source>
        <translation>A mesma semente dá o mesmo labirinto.</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Corredor</translation>
    </message>
    <message>
        <source>The width of the narrowest gap, in pixels.</source>
        <translation>A largura do vão mais estreito, em pixels.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>The fraction of dead ends that are opened, from 0 to 1.</source>
        <translation>A fração dos becos sem saída que são abertos, de 0 a 1.</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salas</translation>
    </message>
    <message>
        <source>How many open rooms there are, as far as they fit.</source>
        <translation>Quantas salas abertas há, até onde couberem.</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Portas</translation>
    </message>
    <message>
        <source>How many doors lock the way. Each key lies before its door.</source>
        <translation>Quantas portas trancam o caminho. Cada chave fica antes da sua porta.</translation>
    </message>
    <message>
        <source>How many lights are spread through it.</source>
        <translation>Quantas luzes são espalhadas por ele.</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Extremos</translation>
    </message>
    <message>
        <source>Player and exit</source>
        <translation>Jogador e saída</translation>
    </message>
    <message>
        <source>Two openings</source>
        <translation>Duas aberturas</translation>
    </message>
    <message>
        <source>What marks the two ends of the way through.</source>
        <translation>O que marca os dois extremos do percurso.</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>Whether the player carries a light.</source>
        <translation>Se o jogador carrega uma luz.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculta</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Reach an exit</source>
        <translation>Ir à saída</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sobreviver</translation>
    </message>
    <message>
        <source>Beat the boss</source>
        <translation>Derrotar o chefe</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>When not set: reach an exit if there is one, or else endless.</source>
        <translation>Se não definido: chegar a uma saída, se houver; senão, sem fim.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dano</translation>
    </message>
    <message>
        <source>The health that one hit takes.</source>
        <translation>A vida que um acerto tira.</translation>
    </message>
    <message>
        <source>Mercy</source>
        <translation>Trégua</translation>
    </message>
    <message>
        <source>How long the player is safe after a hit.</source>
        <translation>Por quanto tempo o jogador fica a salvo após ser atingido.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Visão</translation>
    </message>
    <message>
        <source>How much of the level the player sees at once.</source>
        <translation>Quanto da fase o jogador vê de uma vez.</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Straight up</source>
        <translation>Para cima</translation>
    </message>
    <message>
        <source>Along the torch</source>
        <translation>Ao longo da lanterna</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desligado</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Peça</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Lados</translation>
    </message>
    <message>
        <source>It opens the doors that ask for this name.</source>
        <translation>Abre as portas que pedem este nome.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>The health or score that it gives.</source>
        <translation>A vida ou os pontos que dá.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Focus speed</source>
        <translation>Velocidade em foco</translation>
    </message>
    <message>
        <source>Hit radius</source>
        <translation>Raio de acerto</translation>
    </message>
    <message>
        <source>Graze radius</source>
        <translation>Raio de raspão</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloqueia</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>Projéteis</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>The key that opens it. With none, a touch is enough.</source>
        <translation>A chave que a abre. Sem chave, basta tocá-la.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>Entrada suave</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>Saída suave</translation>
    </message>
    <message>
        <source>Ease in and out</source>
        <translation>Entrada e saída suaves</translation>
    </message>
    <message>
        <source>Cubic in</source>
        <translation>Entrada cúbica</translation>
    </message>
    <message>
        <source>Cubic out</source>
        <translation>Saída cúbica</translation>
    </message>
    <message>
        <source>Cubic in and out</source>
        <translation>Entrada e saída cúbicas</translation>
    </message>
    <message>
        <source>Sine in</source>
        <translation>Entrada senoidal</translation>
    </message>
    <message>
        <source>Sine out</source>
        <translation>Saída senoidal</translation>
    </message>
    <message>
        <source>Sine in and out</source>
        <translation>Entrada e saída senoidais</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Chamar</translation>
    </message>
    <message>
        <source>In parallel</source>
        <translation>Em paralelo</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Set variables</source>
        <translation>Definir variáveis</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Virar</translation>
    </message>
    <message>
        <source>Change speed</source>
        <translation>Mudar a velocidade</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Vanish</source>
        <translation>Sumir</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Vezes</translation>
    </message>
    <message>
        <source>Leave it empty to repeat for ever.</source>
        <translation>Deixe vazio para repetir para sempre.</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>A second name for i, which repeats inside this one can still see.</source>
        <translation>Um segundo nome para i, que as repetições dentro desta ainda enxergam.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Único</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anel</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Leque</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Jato</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Espiral</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrela</translation>
    </message>
    <message>
        <source>From outside</source>
        <translation>De fora</translation>
    </message>
    <message>
        <source>For a spiral, in each turn; for a polygon or a star, on each edge; for an image, along its longer side.</source>
        <translation>Na espiral, por volta; no polígono ou na estrela, por aresta; na imagem, ao longo do lado maior.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Voltas</translation>
    </message>
    <message>
        <source>Below 0 it winds anticlockwise.</source>
        <translation>Abaixo de 0, gira no sentido anti-horário.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Vértices</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>How many corners each edge spans. A pentagram has 5 and skips 2.</source>
        <translation>Quantos vértices cada aresta abrange. Um pentagrama tem 5 e salta 2.</translation>
    </message>
    <message>
        <source>From the centre to a corner.</source>
        <translation>Do centro até um vértice.</translation>
    </message>
    <message>
        <source>Then moves</source>
        <translation>Depois vai</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>Para fora</translation>
    </message>
    <message>
        <source>Inward</source>
        <translation>Para dentro</translation>
    </message>
    <message>
        <source>At the player</source>
        <translation>Ao jogador</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Para baixo</translation>
    </message>
    <message>
        <source>Each sample that is not black or clear becomes a bullet of its colour.</source>
        <translation>Cada amostra que não é preta nem transparente vira um projétil da sua cor.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ângulo</translation>
    </message>
    <message>
        <source>Angle from</source>
        <translation>Base do ângulo</translation>
    </message>
    <message>
        <source>The right</source>
        <translation>A direita</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>O jogador</translation>
    </message>
    <message>
        <source>Its own direction</source>
        <translation>A própria direção</translation>
    </message>
    <message>
        <source>The last shot</source>
        <translation>O último tiro</translation>
    </message>
    <message>
        <source>Last speed</source>
        <translation>Velocidade final</translation>
    </message>
    <message>
        <source>Speed from</source>
        <translation>Base da velocidade</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Zero</translation>
    </message>
    <message>
        <source>Its own speed</source>
        <translation>A própria velocidade</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Começa em</translation>
    </message>
    <message>
        <source>Its own place</source>
        <translation>O próprio lugar</translation>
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
        <translation>Avanço</translation>
    </message>
    <message>
        <source>How far along its way each bullet starts.</source>
        <translation>A que distância, no seu trajeto, cada projétil começa.</translation>
    </message>
    <message>
        <source>Left empty, a wait takes one tick, a change comes at once, and a change for each tick goes on for ever.</source>
        <translation>Se vazio, uma espera dura um tick, uma mudança é imediata e uma mudança por tick dura para sempre.</translation>
    </message>
    <message>
        <source>Each tick</source>
        <translation>A cada tick</translation>
    </message>
    <message>
        <source>The amount is added each tick, and is not a target.</source>
        <translation>O valor é somado a cada tick, e não é um alvo.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>A wait between one bullet and the next. Fractions add up.</source>
        <translation>Uma espera entre um projétil e o seguinte. As frações se somam.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Segurar</translation>
    </message>
    <message>
        <source>The bullets hold still until this long after the step began.</source>
        <translation>Os projéteis ficam parados até este tempo após o início do passo.</translation>
    </message>
    <message>
        <source>Warn for</source>
        <translation>Avisar por</translation>
    </message>
    <message>
        <source>Each bullet is first shown still and harmless for this long.</source>
        <translation>Cada projétil aparece antes parado e inofensivo por este tempo.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Orb</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Bolha</translation>
    </message>
    <message>
        <source>Rice</source>
        <translation>Arroz</translation>
    </message>
    <message>
        <source>Needle</source>
        <translation>Agulha</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losango</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Chama</translation>
    </message>
    <message>
        <source>Hue shift</source>
        <translation>Matiz</translation>
    </message>
    <message>
        <source>Turns the colour round the colour wheel.</source>
        <translation>Gira a cor pelo círculo cromático.</translation>
    </message>
    <message>
        <source>At walls</source>
        <translation>Nas paredes</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Quicar</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Atravessar</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Quiques</translation>
    </message>
    <message>
        <source>Leave it empty for no limit.</source>
        <translation>Deixe vazio para não ter limite.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Vida útil</translation>
    </message>
    <message>
        <source>Left empty, it is 1,200 ticks when bouncing, and else has no limit.</source>
        <translation>Se vazio, é de 1.200 ticks ao quicar; nos outros casos não tem limite.</translation>
    </message>
    <message>
        <source>As in BulletML</source>
        <translation>Como no BulletML</translation>
    </message>
    <message>
        <source>With no last shot, aim at speed 1</source>
        <translation>Sem tiro anterior, mirar com velocidade 1</translation>
    </message>
    <message>
        <source>Counts as the last shot</source>
        <translation>Conta como o último tiro</translation>
    </message>
    <message>
        <source>Unwinds earlier turns</source>
        <translation>Desfaz as voltas anteriores</translation>
    </message>
    <message>
        <source>The next wait makes up for it</source>
        <translation>A próxima espera compensa</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Desativado</translation>
    </message>
    <message>
        <source>Skips the step and all that is inside it.</source>
        <translation>Pula o passo e tudo o que há dentro dele.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>A picture in place of the floor.</source>
        <translation>Uma imagem no lugar do piso.</translation>
    </message>
    <message>
        <source>Backdrop region</source>
        <translation>Região do fundo</translation>
    </message>
    <message>
        <source>What the backdrop is stretched over. When not set: the arena.</source>
        <translation>A área sobre a qual o fundo é esticado. Se não definida: a arena.</translation>
    </message>
    <message>
        <source>Base layer hidden</source>
        <translation>Camada base oculta</translation>
    </message>
    <message>
        <source>Base layer locked</source>
        <translation>Camada base bloqueada</translation>
    </message>
    <message>
        <source>How thick it is drawn.</source>
        <translation>A espessura com que é desenhada.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólida</translation>
    </message>
    <message>
        <source>It blocks with its whole width. Otherwise only its centre line does.</source>
        <translation>Bloqueia com toda a sua largura. Caso contrário, só a linha central bloqueia.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatória</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sem mudança</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>Para sempre</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>De imediato</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Start a pattern</source>
        <translation>Iniciar um padrão</translation>
    </message>
    <message>
        <source>Once a tick</source>
        <translation>Uma vez por tick</translation>
    </message>
    <message>
        <source>A step that comes round again within a tick waits for the next.</source>
        <translation>Um passo que volta no mesmo tick espera pelo próximo.</translation>
    </message>
    <message>
        <source>The next step runs while this move is under way.</source>
        <translation>O próximo passo começa enquanto este movimento acontece.</translation>
    </message>
    <message>
        <source>Sets signal</source>
        <translation>Ativa o sinal</translation>
    </message>
    <message>
        <source>Hurts</source>
        <translation>Fere</translation>
    </message>
    <message>
        <source>Touching it is a hit.</source>
        <translation>Tocar nele conta como um acerto.</translation>
    </message>
    <message>
        <source>It travels through these places and back to its own.</source>
        <translation>Passa por estes lugares e volta ao seu.</translation>
    </message>
    <message>
        <source>How long one trip round the path takes.</source>
        <translation>Quanto tempo leva uma volta pelo caminho.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Adiantamento</translation>
    </message>
    <message>
        <source>The fraction of a trip that is behind it at the start.</source>
        <translation>A fração de uma volta já percorrida no início.</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Em curva</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>How long it stands at each place of its path.</source>
        <translation>Quanto tempo fica parado em cada lugar do caminho.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>How far it turns on each tick, clockwise.</source>
        <translation>Quanto gira a cada tick, no sentido horário.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivô</translation>
    </message>
    <message>
        <source>Moves when</source>
        <translation>Move-se quando</translation>
    </message>
    <message>
        <source>Present when</source>
        <translation>Presente quando</translation>
    </message>
    <message>
        <source>While this is 0 it is absent: it blocks, shines, fires and gives nothing.</source>
        <translation>Enquanto isto for 0, fica ausente: não bloqueia, ilumina, atira nem dá nada.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Visão</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>The signal is 1 while it sees the player.</source>
        <translation>O sinal vale 1 enquanto ele vê o jogador.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>The path leads back to its start, as a patrol does.</source>
        <translation>O caminho volta ao início, como numa patrulha.</translation>
    </message>
    <message>
        <source>Where a guard looks until it moves.</source>
        <translation>Para onde um guarda olha até se mover.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Vidas extras</translation>
    </message>
    <message>
        <source>How many times the player comes back when their health runs out.</source>
        <translation>Quantas vezes o jogador volta quando a vida acaba.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Névoa</translation>
    </message>
    <message>
        <source>Ranks by</source>
        <translation>Classifica por</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>HUD</source>
        <translation>Painel</translation>
    </message>
    <message>
        <source>Graze</source>
        <translation>Raspões</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Mortes</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Bônus</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Chaves</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Sets it</source>
        <translation>Ativa-o</translation>
    </message>
    <message>
        <source>While inside</source>
        <translation>Enquanto dentro</translation>
    </message>
    <message>
        <source>For good</source>
        <translation>Para sempre</translation>
    </message>
    <message>
        <source>On and off in turn</source>
        <translation>Liga e desliga</translation>
    </message>
    <message>
        <source>Teleports to</source>
        <translation>Teletransporta para</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Nenhum lugar</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Ponto de retorno</translation>
    </message>
    <message>
        <source>Once they have been inside, the player comes back here after a death.</source>
        <translation>Depois de ter entrado, o jogador volta aqui ao morrer.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Empurrão</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>The player&apos;s speed is multiplied by this.</source>
        <translation>A velocidade do jogador é multiplicada por isto.</translation>
    </message>
    <message>
        <source>It is shown while the player is inside.</source>
        <translation>É mostrado enquanto o jogador está dentro.</translation>
    </message>
    <message>
        <source>Unseen in play</source>
        <translation>Invisível no jogo</translation>
    </message>
    <message>
        <source>Chase the player</source>
        <translation>Perseguir o jogador</translation>
    </message>
    <message>
        <source>Whenever it sees them</source>
        <translation>Sempre que o vir</translation>
    </message>
    <message>
        <source>From here on, the guard chases while it sees the player and for the duration after, and then goes back to what it was doing.</source>
        <translation>Daqui em diante, o guarda persegue enquanto vê o jogador e, depois, pela duração indicada; então volta ao que estava fazendo.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Sight shows only what the player sees, and memory also what they have seen.</source>
        <translation>Visão mostra só o que o jogador vê, e memória, também o que ele já viu.</translation>
    </message>
    <message>
        <source>Stays on for</source>
        <translation>Fica ativo por</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Atirar</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Spell card</source>
        <translation>Carta de feitiço</translation>
    </message>
    <message>
        <source>A name makes the phase a spell card, with a banner.</source>
        <translation>Um nome faz do estágio uma carta de feitiço, com uma faixa.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Não contados</translation>
    </message>
    <message>
        <source>Its own health. With hits or a time limit, those alone end the phase.</source>
        <translation>Sua própria vida. Com acertos ou limite de tempo, só eles encerram o estágio.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limite de tempo</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Sobrevivência</translation>
    </message>
    <message>
        <source>The enemy cannot be hurt.</source>
        <translation>O inimigo não pode ser ferido.</translation>
    </message>
    <message>
        <source>Score for ending it with no hit and no bomb. Running out of time forfeits it, unless it is a survival.</source>
        <translation>Pontos por encerrá-lo sem ser atingido e sem bomba. Se o tempo acabar, eles se perdem, exceto em sobrevivência.</translation>
    </message>
    <message>
        <source>How many of the player&apos;s shots, or hits of their beam, it takes.</source>
        <translation>Quantos tiros do jogador, ou acertos do seu feixe, ele aguenta.</translation>
    </message>
    <message>
        <source>Point items</source>
        <translation>Itens de pontos</translation>
    </message>
    <message>
        <source>Power items</source>
        <translation>Itens de poder</translation>
    </message>
    <message>
        <source>A life</source>
        <translation>Uma vida</translation>
    </message>
    <message>
        <source>A bomb</source>
        <translation>Uma bomba</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Rolagem</translation>
    </message>
    <message>
        <source>The backdrop or the floor drifts by this, and repeats.</source>
        <translation>O fundo ou o piso desliza nessa velocidade e se repete.</translation>
    </message>
    <message>
        <source>Automatic beam</source>
        <translation>Feixe automático</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bombas</translation>
    </message>
    <message>
        <source>The stock for each life. A bomb cancels hostile fire.</source>
        <translation>O estoque de cada vida. Uma bomba cancela o fogo inimigo.</translation>
    </message>
    <message>
        <source>Safe after a bomb</source>
        <translation>Seguro após bomba</translation>
    </message>
    <message>
        <source>Deathbomb window</source>
        <translation>Janela da contrabomba</translation>
    </message>
    <message>
        <source>A bomb within this long of a hit undoes it.</source>
        <translation>Uma bomba dentro desse tempo após um acerto o desfaz.</translation>
    </message>
    <message>
        <source>Most power</source>
        <translation>Poder máximo</translation>
    </message>
    <message>
        <source>Each five power items raise player_power by one, up to this.</source>
        <translation>Cada cinco itens de poder aumentam player_power em um, até este valor.</translation>
    </message>
    <message>
        <source>Graze once</source>
        <translation>Raspar uma vez</translation>
    </message>
    <message>
        <source>Each bullet counts as one graze, and not as one for each tick.</source>
        <translation>Cada bala conta como um raspão, e não como um a cada tick.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>The pattern that runs while the player holds fire.</source>
        <translation>O padrão que roda enquanto o jogador segura o tiro.</translation>
    </message>
    <message>
        <source>A pattern of the player&apos;s own that each bomb starts.</source>
        <translation>Um padrão do próprio jogador que cada bomba inicia.</translation>
    </message>
    <message>
        <source>Say a line</source>
        <translation>Dizer uma fala</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Se</translation>
    </message>
    <message>
        <source>Set signals</source>
        <translation>Definir sinais</translation>
    </message>
    <message>
        <source>Move to a place</source>
        <translation>Mover para um ponto</translation>
    </message>
    <message>
        <source>Change look</source>
        <translation>Mudar a aparência</translation>
    </message>
    <message>
        <source>Cancel bullets</source>
        <translation>Cancelar balas</translation>
    </message>
    <message>
        <source>Wait for a wall</source>
        <translation>Esperar uma parede</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Its duration is over</source>
        <translation>Sua duração acabar</translation>
    </message>
    <message>
        <source>It waits for as long as this is 0, such as a signal that is yet to be set.</source>
        <translation>Espera enquanto isto for 0, como um sinal ainda não ativado.</translation>
    </message>
    <message>
        <source>They become</source>
        <translation>Viram</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Faíscas</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Itens</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Quem fala</translation>
    </message>
    <message>
        <source>Left empty, it is the enemy.</source>
        <translation>Se vazio, é o inimigo.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>The steps after this one can use a variable. Any expression can read a signal.</source>
        <translation>Os passos seguintes podem usar uma variável. Qualquer expressão pode ler um sinal.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>Solto</translation>
    </message>
    <message>
        <source>Curvy</source>
        <translation>Curvo</translation>
    </message>
    <message>
        <source>A straight laser is a beam from its firer. The others fly, and trail a tail.</source>
        <translation>Um laser reto é um feixe que sai do atirador. Os outros voam e deixam uma cauda.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>To the right: where shots start, or the drift or the place to reach.</source>
        <translation>Para a direita: onde os tiros começam, ou a deriva ou o ponto a alcançar.</translation>
    </message>
    <message>
        <source>Downward: where shots start, or the drift or the place to reach.</source>
        <translation>Para baixo: onde os tiros começam, ou a deriva ou o ponto a alcançar.</translation>
    </message>
    <message>
        <source>Lights up</source>
        <translation>Ilumina</translation>
    </message>
    <message>
        <source>How far round it the laser casts light, which gives a hiding player away.</source>
        <translation>Até onde o laser ilumina ao redor, o que denuncia um jogador escondido.</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>Presa</translation>
    </message>
    <message>
        <source>It is carried and turned by its firer, and goes when that does.</source>
        <translation>É levada e girada pelo atirador, e some quando ele some.</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>Inofensiva</translation>
    </message>
    <message>
        <source>It neither hits nor grazes: a carrier or a familiar.</source>
        <translation>Não acerta nem raspa: um portador ou um familiar.</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Invisível</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Senão</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Tagline</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>A line under the title.</source>
        <translation>Uma linha sob o título.</translation>
    </message>
    <message>
        <source>Title scene</source>
        <translation>Cena de título</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>What players read once they have won the last level.</source>
        <translation>O que os jogadores leem ao vencer a última fase.</translation>
    </message>
    <message>
        <source>Score carries on</source>
        <translation>A pontuação acumula</translation>
    </message>
    <message>
        <source>Lives carry on</source>
        <translation>As vidas continuam</translation>
    </message>
    <message>
        <source>A level with a number of lives starts with those left from the last such.</source>
        <translation>Uma fase com vidas limitadas começa com as que sobraram da última fase assim.</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>It plays from here on, until the enemy is gone or a later phase has its own.</source>
        <translation>Toca daqui em diante, até o inimigo sumir ou um estágio posterior ter a sua.</translation>
    </message>
    <message>
        <source>Floor texture</source>
        <translation>Textura do chão</translation>
    </message>
    <message>
        <source>Sounds of events</source>
        <translation>Sons de eventos</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Adereços</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Adereço</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Célula</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>Animado</translation>
    </message>
    <message>
        <source>Shows this one cell of a sprite sheet.</source>
        <translation>Mostra só esta célula de uma folha de sprites.</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Lies</source>
        <translation>Fica</translation>
    </message>
    <message>
        <source>On the floor</source>
        <translation>No chão</translation>
    </message>
    <message>
        <source>On the walls</source>
        <translation>Sobre as paredes</translation>
    </message>
    <message>
        <source>Over the action</source>
        <translation>Sobre a ação</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Of two props that lie alike, the one with the higher order is on top.</source>
        <translation>De dois adereços na mesma altura, o de ordem maior fica por cima.</translation>
    </message>
    <message>
        <source>Glows</source>
        <translation>Brilha</translation>
    </message>
    <message>
        <source>It is at full brightness, whatever the light.</source>
        <translation>Fica com brilho total, seja qual for a luz.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Loops from</source>
        <translation>Repete a partir de</translation>
    </message>
    <message>
        <source>As music, it goes on from here each time that it reaches its end.</source>
        <translation>Como música, continua daqui cada vez que chega ao fim.</translation>
    </message>
    <message>
        <source>Fades in over</source>
        <translation>Entra em</translation>
    </message>
    <message>
        <source>As music, it comes in over this long, while the music before it fades out.</source>
        <translation>Como música, entra durante este tempo, enquanto a anterior some.</translation>
    </message>
    <message>
        <source>Enemy fire</source>
        <translation>Tiro inimigo</translation>
    </message>
    <message>
        <source>Player&apos;s fire</source>
        <translation>Tiro do jogador</translation>
    </message>
    <message>
        <source>Player hit</source>
        <translation>Jogador atingido</translation>
    </message>
    <message>
        <source>Enemy hit</source>
        <translation>Inimigo atingido</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosão</translation>
    </message>
    <message>
        <source>Bullets cancelled</source>
        <translation>Balas canceladas</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Coleta</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Teleport or respawn</source>
        <translation>Teletransporte ou retorno</translation>
    </message>
    <message>
        <source>Card captured</source>
        <translation>Carta capturada</translation>
    </message>
    <message>
        <source>Phase ends</source>
        <translation>Fim de estágio</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Tamanho da célula</translation>
    </message>
    <message>
        <source>Cuts a sprite sheet into cells, which count from 0, row by row.</source>
        <translation>Corta uma folha de sprites em células, contadas a partir de 0, linha por linha.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margem</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Quadros</translation>
    </message>
    <message>
        <source>The cells that it plays, such as 0-3, 2, 1. Left empty, it plays all.</source>
        <translation>As células que ele exibe, como 0-3, 2, 1. Vazio, exibe todas.</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>Cada quadro</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origem</translation>
    </message>
    <message>
        <source>Hitbox radius</source>
        <translation>Raio da hitbox</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Aponta para</translation>
    </message>
    <message>
        <source>Never turns</source>
        <translation>Nunca gira</translation>
    </message>
    <message>
        <source>Its size as a texture or a prop.</source>
        <translation>Seu tamanho como textura ou adereço.</translation>
    </message>
    <message>
        <source>Crisp</source>
        <translation>Nítido</translation>
    </message>
    <message>
        <source>For pixel art: its pixels stay square, and are not smoothed.</source>
        <translation>Para pixel art: os pixels ficam quadrados, sem suavização.</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditivo</translation>
    </message>
    <message>
        <source>It adds its light to what lies under it.</source>
        <translation>Soma sua luz ao que está embaixo.</translation>
    </message>
    <message>
        <source>Tinted</source>
        <translation>Tingido</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>It is stretched from one end of the door to the other.</source>
        <translation>É esticado de uma ponta da porta à outra.</translation>
    </message>
    <message>
        <source>It plays as the player enters.</source>
        <translation>Toca quando o jogador entra.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>The point of the picture that is put at the object&apos;s place.</source>
        <translation>O ponto da imagem que fica na posição do objeto.</translation>
    </message>
    <message>
        <source>The picture is scaled so that this circle is the object&apos;s own.</source>
        <translation>A imagem é redimensionada para que este círculo seja o do objeto.</translation>
    </message>
    <message>
        <source>The way that the picture points: 0 is right and 270 is up. With one, it turns as the object does.</source>
        <translation>Para onde a imagem aponta: 0 é a direita e 270 é para cima. Com um valor, ela gira com o objeto.</translation>
    </message>
    <message>
        <source>It is multiplied by the object&apos;s colour.</source>
        <translation>É multiplicado pela cor do objeto.</translation>
    </message>
</context>
<context>
    <name>FileQuestions</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Salvar as alterações em “%1”?</translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation>&amp;Não salvar</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Overwrite those changes?</source>
        <translation>Outro programa alterou “%1”. Sobrescrever essas alterações?</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescrever</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>o arquivo é maior que o limite de %1 MiB</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>não foi possível ler: %1</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>não foi possível gravar: %1</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Your scores could not be read, so the tables start empty.</source>
        <translation>Não foi possível ler suas pontuações, então as tabelas começam vazias.</translation>
    </message>
    <message>
        <source>This run could not be saved.</source>
        <translation>Não foi possível salvar esta partida.</translation>
    </message>
    <message>
        <source>Best scores: %1</source>
        <translation>Melhores pontuações: %1</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Concluída</translation>
    </message>
    <message>
        <source>No player: just look around</source>
        <translation>Sem jogador: apenas observe</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <translation>Chegue à saída</translation>
    </message>
    <message>
        <source>Survive for %1</source>
        <translation>Sobreviva por %1</translation>
    </message>
    <message>
        <source>Last as long as you can</source>
        <translation>Dure o quanto puder</translation>
    </message>
    <message>
        <source>Your scores file was damaged. The scores in this game replace it.</source>
        <translation>Seu arquivo de pontuações estava danificado. As pontuações deste jogo o substituem.</translation>
    </message>
    <message>
        <source>The score is saved, but the replay could not be.</source>
        <translation>A pontuação foi salva, mas não foi possível salvar o replay.</translation>
    </message>
    <message>
        <source>Beat the boss</source>
        <translation>Derrote o chefe</translation>
    </message>
    <message>
        <source>Leave again to try once more. The game then closes, whether or not that works.</source>
        <translation>Saia de novo para tentar mais uma vez. O jogo então fecha, funcione ou não.</translation>
    </message>
    <message>
        <source>Best times: %1</source>
        <translation>Melhores tempos: %1</translation>
    </message>
    <message>
        <source>The game has no levels.</source>
        <translation>O jogo não tem fases.</translation>
    </message>
    <message>
        <source>the replay is of a level that this game does not have, or the level has changed since</source>
        <translation>o replay é de uma fase que este jogo não tem, ou a fase mudou desde então</translation>
    </message>
</context>
<context>
    <name>GameExportDialog</name>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Levels: %L1</source>
        <translation>Fases: %L1</translation>
    </message>
    <message>
        <source>Players could not get through this game:</source>
        <translation>Os jogadores não conseguiriam terminar este jogo:</translation>
    </message>
    <message>
        <source>Players can watch how each level is won. Solving may take minutes.</source>
        <translation>Os jogadores podem ver como se vence cada fase. Resolver pode levar minutos.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export anyway…</source>
        <translation>Exportar mesmo assim…</translation>
    </message>
    <message>
        <source>Include the solver’s wins as &amp;hints</source>
        <translation>Incluir as vitórias do solucionador como &amp;dicas</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>&quot;%1&quot; is not among them</source>
        <translation>&quot;%1&quot; não está entre elas</translation>
    </message>
    <message>
        <source>a game cannot have more than %1 levels</source>
        <translation>um jogo não pode ter mais de %1 fases</translation>
    </message>
    <message>
        <source>a path cannot be empty</source>
        <translation>um caminho não pode ser vazio</translation>
    </message>
</context>
<context>
    <name>GameLoop</name>
    <message>
        <source>There is not enough memory to go on.</source>
        <translation>Não há memória suficiente para continuar.</translation>
    </message>
    <message>
        <source>Tick %1 is too much work to play live. Use fewer bullets, bounces or steps at once.</source>
        <translation>O tick %1 dá trabalho demais para ser jogado em tempo real. Use menos balas, quiques ou passos de uma vez.</translation>
    </message>
</context>
<context>
    <name>GamesScreen</name>
    <message>
        <source>Loading…</source>
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Mais jogos</translation>
    </message>
</context>
<context>
    <name>Gif</name>
    <message>
        <source>the GIF would be %1 × %2 pixels, and the limit is %3 a side; choose a smaller scale</source>
        <translation>o GIF teria %1 × %2 pixels, e o limite é %3 por lado; escolha uma escala menor</translation>
    </message>
    <message>
        <source>the GIF would be larger than %1 MiB; choose fewer ticks or a smaller scale</source>
        <translation>o GIF passaria de %1 MiB; escolha menos ticks ou uma escala menor</translation>
    </message>
</context>
<context>
    <name>GifDialog</name>
    <message>
        <source>Export a GIF</source>
        <translation>Exportar um GIF</translation>
    </message>
    <message>
        <source>&amp;First tick</source>
        <translation>&amp;Primeiro tick</translation>
    </message>
    <message>
        <source>&amp;Last tick</source>
        <translation>Último &amp;tick</translation>
    </message>
    <message>
        <source>The whole arena</source>
        <translation>A arena inteira</translation>
    </message>
    <message>
        <source>What the player sees</source>
        <translation>O que o jogador vê</translation>
    </message>
    <message>
        <source>&amp;Shows</source>
        <translation>&amp;Mostra</translation>
    </message>
    <message>
        <source>Longer s&amp;ide</source>
        <translation>&amp;Lado maior</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>50 frames a second. Without it there are 25, and the file is smaller.</source>
        <translation>50 quadros por segundo. Sem isso são 25, e o arquivo fica menor.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, and %L3 seconds long</source>
        <translation>%1 × %2 pixels, com %L3 segundos de duração</translation>
    </message>
    <message>
        <source>The last tick is before the first.</source>
        <translation>O último tick vem antes do primeiro.</translation>
    </message>
    <message>
        <source>S&amp;mooth</source>
        <translation>&amp;Suave</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
</context>
<context>
    <name>HandleMaker</name>
    <message>
        <source>Delete vertex</source>
        <translation>Excluir vértice</translation>
    </message>
    <message>
        <source>Drag a wire to what it is to drive</source>
        <translation>Arraste um fio até o que ele deve acionar</translation>
    </message>
    <message>
        <source>Drag out a path</source>
        <translation>Arraste para criar um caminho</translation>
    </message>
    <message>
        <source>Drag out the next place</source>
        <translation>Arraste para criar o próximo lugar</translation>
    </message>
    <message>
        <source>Drag round to set the spin</source>
        <translation>Arraste em volta para definir o giro</translation>
    </message>
    <message>
        <source>Drag to set the push</source>
        <translation>Arraste para definir o empurrão</translation>
    </message>
    <message>
        <source>Drag to scale the backdrop</source>
        <translation>Arraste para redimensionar o fundo</translation>
    </message>
    <message>
        <source>Drag to move the backdrop</source>
        <translation>Arraste para mover o fundo</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Options:</source>
        <translation>Opções:</translation>
    </message>
    <message>
        <source>Uses N threads. The default is one for each core.</source>
        <translation>Usa N threads. O padrão é uma por núcleo.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>Gloam is a level editor and simulator for maze and bullet-hell games.</source>
        <translation>O Gloam é um editor de fases e simulador para jogos de labirinto e bullet hell.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Comandos:</translation>
    </message>
    <message>
        <source>&quot;gloam COMMAND --help&quot; lists the options of a command.</source>
        <translation>&quot;gloam COMANDO --help&quot; lista as opções de um comando.</translation>
    </message>
</context>
<context>
    <name>HelpScreen</name>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Controle</translation>
    </message>
    <message>
        <source>Esc pauses too, and Restart works while paused. The left stick steers, and so does holding the left mouse button. In some levels the mouse or the right stick aims your torch.</source>
        <translation>Esc também pausa, e Reiniciar funciona na pausa. O analógico esquerdo conduz, assim como segurar o botão esquerdo do mouse. Em algumas fases, o mouse ou o analógico direito aponta a lanterna.</translation>
    </message>
    <message>
        <source>This is you</source>
        <translation>Este é você</translation>
    </message>
    <message>
        <source>Dodge, but stay close</source>
        <translation>Desvie, mas por pouco</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <translation>Ache a saída</translation>
    </message>
    <message>
        <source>Keys open doors</source>
        <translation>Chaves abrem portas</translation>
    </message>
    <message>
        <source>Pick things up</source>
        <translation>Pegue os itens</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Change the controls</source>
        <translation>Mudar os controles</translation>
    </message>
    <message>
        <source>Put a finger down anywhere and push it the way you want to go. A small push moves you slowly. Hold the round buttons with another finger. In some levels a second finger aims your torch.</source>
        <translation>Ponha um dedo em qualquer lugar e empurre-o para onde quer ir. Um empurrão curto move você devagar. Segure os botões redondos com outro dedo. Em algumas fases, um segundo dedo aponta a lanterna.</translation>
    </message>
    <message>
        <source>While the exit is faint, something else must be done first. Walls are cover.</source>
        <translation>Enquanto a saída estiver apagada, falta fazer outra coisa. Paredes protegem.</translation>
    </message>
    <message>
        <source>Touch a door while you hold its key.</source>
        <translation>Toque na porta tendo a chave dela.</translation>
    </message>
    <message>
        <source>These add to your score, and some exits wait for them.</source>
        <translation>Eles dão pontos, e algumas saídas esperam por eles.</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>Fique vivo</translation>
    </message>
    <message>
        <source>These restore your health.</source>
        <translation>Estes restauram a sua vida.</translation>
    </message>
    <message>
        <source>Only your centre can be hit. Hold Focus to see it and to move slowly.</source>
        <translation>Só o seu centro pode ser atingido. Segure Foco para vê-lo e ir devagar.</translation>
    </message>
    <message>
        <source>Your beam fires by itself.</source>
        <translation>O seu raio dispara sozinho.</translation>
    </message>
    <message>
        <source>Hold Shoot to fire.</source>
        <translation>Segure Atirar para disparar.</translation>
    </message>
    <message>
        <source>A bomb clears the bullets.</source>
        <translation>Uma bomba limpa os projéteis.</translation>
    </message>
    <message>
        <source>A near miss is a graze, and the more you graze, the more each one scores.</source>
        <translation>Passar perto é um raspão, e cada um vale mais que o anterior.</translation>
    </message>
    <message>
        <source>A guard sees only what is in its cone.</source>
        <translation>Um guarda só vê o que está no cone dele.</translation>
    </message>
    <message>
        <source>Some sentries fire only at what is lit.</source>
        <translation>Há sentinelas que só atiram no que está iluminado.</translation>
    </message>
    <message>
        <source>Stay unseen</source>
        <translation>Não seja visto</translation>
    </message>
    <message>
        <source>Pass the flags</source>
        <translation>Passe pelas bandeiras</translation>
    </message>
    <message>
        <source>After a defeat, you come back at the last one.</source>
        <translation>Depois de cair, você volta na última delas.</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>Health</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Novo recorde</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>Graze</source>
        <translation>Raspões</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>Projéteis</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tempo restante</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Bonuses left</source>
        <translation>Bônus restantes</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Mortes</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bônus</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Perdido</translation>
    </message>
    <message>
        <source>Spell card</source>
        <translation>Carta de feitiço</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Capturada</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bombas</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>ImageCheck</name>
    <message>
        <source>An image is damaged, and shows nothing: %1</source>
        <translation>Uma imagem está danificada e não mostra nada: %1</translation>
    </message>
</context>
<context>
    <name>ImportedFile</name>
    <message>
        <source>the file is empty</source>
        <translation>o arquivo está vazio</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>a imagem está danificada ou incompleta</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Pictures and sounds</source>
        <translation>Imagens e sons</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>this is a sound, and a picture is needed</source>
        <translation>isto é um som, e é preciso uma imagem</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lendo %1…</translation>
    </message>
</context>
<context>
    <name>Interpreter</name>
    <message>
        <source>it ran more than the limit of %L1 steps in one tick; a repeat or a call that comes round again needs a wait</source>
        <translation>executou mais que o limite de %L1 passos em um tick; uma repetição, ou uma chamada que volta a si mesma, precisa de uma espera</translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation>%1 não é um número finito</translation>
    </message>
    <message>
        <source>pattern “%1” stopped on tick %2: %3</source>
        <translation>o padrão “%1” parou no tick %2: %3</translation>
    </message>
    <message>
        <source>phase %1 of “%2” stopped on tick %3: %4</source>
        <translation>o estágio %1 de “%2” parou no tick %3: %4</translation>
    </message>
    <message>
        <source>it fired more than the limit of %L1 live lasers</source>
        <translation>disparou mais que o limite de %L1 lasers ativos</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>must be a number from %1 to %2, not &quot;%3&quot;</source>
        <translation>deve ser um número de %1 a %2, não &quot;%3&quot;</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2, not &quot;%3&quot;</source>
        <translation>deve ser um número inteiro de %1 a %2, não &quot;%3&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>&quot;%1&quot; não é um destes: %2</translation>
    </message>
    <message>
        <source>must be two numbers such as 120,45.5, not &quot;%1&quot;</source>
        <translation>devem ser dois números, como 120,45.5, não &quot;%1&quot;</translation>
    </message>
    <message>
        <source>must be a whole number from 0 up, not &quot;%1&quot;</source>
        <translation>deve ser um número inteiro a partir de 0, não &quot;%1&quot;</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>não foi possível gravar na saída padrão</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: aviso: %2</translation>
    </message>
    <message>
        <source>easy, normal (the default) or lunatic.</source>
        <translation>easy, normal (o padrão) ou lunatic.</translation>
    </message>
    <message>
        <source>The seed of the random numbers. The default is 1.</source>
        <translation>A semente dos números aleatórios. O padrão é 1.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>%1 is beyond the limit of %2 for whole numbers</source>
        <translation>%1 passa do limite de %2 para números inteiros</translation>
    </message>
    <message>
        <source>must be a whole number, not %1</source>
        <translation>deve ser um número inteiro, não %1</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>está faltando</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>um número</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>uma lista</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>um objeto</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>deve ser %1, não %2</translation>
    </message>
</context>
<context>
    <name>JsonDocument</name>
    <message>
        <source>the file is empty</source>
        <translation>o arquivo está vazio</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>aninhado além do limite de %1</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>isto não é texto UTF-8; salve o arquivo como UTF-8</translation>
    </message>
    <message>
        <source>text holds a tab or another control character; write a tab as \t</source>
        <translation>o texto contém uma tabulação ou outro caractere de controle; escreva a tabulação como \t</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing</source>
        <translation>faltam as aspas de fechamento</translation>
    </message>
    <message>
        <source>the file ends too early, or its brackets do not pair up</source>
        <translation>o arquivo termina cedo demais, ou seus colchetes e chaves não formam pares</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON não tem comentários</translation>
    </message>
    <message>
        <source>not valid JSON at or just before “%1”; check the commas, quotation marks and brackets</source>
        <translation>JSON inválido em “%1” ou logo antes; confira as vírgulas, as aspas, os colchetes e as chaves</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>linha %1</translation>
    </message>
    <message>
        <source>the file has more than %1 points and other lists; the limit on segments is %2</source>
        <translation>o arquivo tem mais de %1 pontos e outras listas; o limite de segmentos é %2</translation>
    </message>
</context>
<context>
    <name>LauncherTool</name>
    <message>
        <source>Click to place fireworks, or drag to set how far they scatter too.</source>
        <translation>Clique para pôr fogos, ou arraste para definir também a dispersão.</translation>
    </message>
    <message>
        <source>Place fireworks</source>
        <translation>Pôr fogos</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>the level has %1 segments; the limit is %2</source>
        <translation>a fase tem %1 segmentos; o limite é %2</translation>
    </message>
    <message>
        <source>two objects have the id %1</source>
        <translation>dois objetos têm o id %1</translation>
    </message>
    <message>
        <source>the sprites and sounds take %1 MiB together; the limit is %2</source>
        <translation>os sprites e sons ocupam %1 MiB juntos; o limite é %2</translation>
    </message>
</context>
<context>
    <name>LevelFile</name>
    <message>
        <source>this is not a level (which has &quot;format&quot;: &quot;gloam-level&quot;), nor another kind of file that Gloam reads: a game, a pack, a pattern, BulletML, a Tiled map, a Universal VTT map, or a picture to trace, such as PNG or JPEG</source>
        <translation>isto não é uma fase (que tem &quot;format&quot;: &quot;gloam-level&quot;), nem outro tipo de arquivo que o Gloam lê: um jogo, um pacote, um padrão, BulletML, um mapa do Tiled, um mapa Universal VTT ou uma imagem para vetorizar, como PNG ou JPEG</translation>
    </message>
    <message>
        <source>this is a whole game, where one level is needed</source>
        <translation>isto é um jogo inteiro, mas é preciso uma única fase</translation>
    </message>
    <message>
        <source>only a map that was made in Tiled can refresh a level</source>
        <translation>só um mapa feito no Tiled pode atualizar uma fase</translation>
    </message>
    <message>
        <source>this is a picture, and not a pattern or BulletML</source>
        <translation>isto é uma imagem, e não um padrão nem BulletML</translation>
    </message>
</context>
<context>
    <name>LevelItem</name>
    <message>
        <source>Previewing %1</source>
        <translation>Pré-visualizando %1</translation>
    </message>
    <message>
        <source>Muted waves: %1</source>
        <translation>Ondas silenciadas: %1</translation>
    </message>
</context>
<context>
    <name>LevelScreen</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Watch the best run</source>
        <translation>Ver a melhor partida</translation>
    </message>
    <message>
        <source>Watch the last run</source>
        <translation>Ver a última partida</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Watch a hint</source>
        <translation>Ver uma dica</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>Abrir um replay…</translation>
    </message>
    <message>
        <source>Practise a spell card</source>
        <translation>Treinar uma carta de feitiço</translation>
    </message>
</context>
<context>
    <name>LevelSelectScreen</name>
    <message>
        <source>Loading…</source>
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Não pode ser jogada</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Recorde: %1</translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>Sua fase</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>Abrir um replay…</translation>
    </message>
    <message>
        <source>Open a level…</source>
        <translation>Abrir uma fase…</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Mais fases</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Fase %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First light</source>
        <translation>Primeira luz</translation>
    </message>
    <message>
        <source>Find your way to the green exit. Walls and pillars stop both light and bullets.</source>
        <translation>Ache o caminho até a saída verde. Paredes e pilares param a luz e os projéteis.</translation>
    </message>
    <message>
        <source>A torch in the dark</source>
        <translation>Lanterna no escuro</translation>
    </message>
    <message>
        <source>Your torch points where you walk. Follow the candles, and mind the wisps.</source>
        <translation>Sua lanterna aponta para onde você anda. Siga as velas e cuidado com os fogos-fátuos.</translation>
    </message>
    <message>
        <source>Take cover</source>
        <translation>Proteja-se</translation>
    </message>
    <message>
        <source>The sun fires wherever it shines. Dash from shadow to shadow between its waves.</source>
        <translation>O sol atira onde quer que brilhe. Corra de sombra em sombra entre as ondas.</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Chaves e portas</translation>
    </message>
    <message>
        <source>Each key opens the door that bears its sign. Light spills through as you go.</source>
        <translation>Cada chave abre a porta que tem o seu sinal. A luz se derrama à medida que você avança.</translation>
    </message>
    <message>
        <source>Searchlights</source>
        <translation>Holofotes</translation>
    </message>
    <message>
        <source>The sentries fire only when you are lit. Wait for the beams to pass, and fetch the key.</source>
        <translation>As sentinelas só atiram quando você está iluminado. Espere os fachos passarem e pegue a chave.</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Ricochete</translation>
    </message>
    <message>
        <source>Here the walls throw bullets back. Hold focus to thread them, and last thirty seconds.</source>
        <translation>Aqui as paredes devolvem os projéteis. Segure o foco para passar entre eles e dure trinta segundos.</translation>
    </message>
    <message>
        <source>The spiral</source>
        <translation>A espiral</translation>
    </message>
    <message>
        <source>These bullets pass through walls. Wind your way to the middle between the arms.</source>
        <translation>Estes projéteis atravessam paredes. Avance até o centro por entre os braços.</translation>
    </message>
    <message>
        <source>The Warden</source>
        <translation>O Guardião</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Flyers, divers and a boss that keeps coming back. Graze bullets to score.</source>
        <translation>Voadores, mergulhadores e um chefe que sempre volta. Passe raspando para pontuar.</translation>
    </message>
    <message>
        <source>Shadow play</source>
        <translation>Teatro de sombras</translation>
    </message>
    <message>
        <source>A toy: move the pointer, and six polygons cast their shadows.</source>
        <translation>Um brinquedo: mova o ponteiro, e seis polígonos projetam suas sombras.</translation>
    </message>
    <message>
        <source>Flashlight</source>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>A toy: move the pointer, and a flashlight reveals the picture.</source>
        <translation>Um brinquedo: mova o ponteiro, e uma lanterna revela a imagem.</translation>
    </message>
    <message>
        <source>Your beam fires by itself. Pillars stop it, and stop the Warden’s bullets too.</source>
        <translation>Seu raio dispara sozinho. Os pilares o param, e também param os projéteis do Guardião.</translation>
    </message>
    <message>
        <source>Find the light. Dodge the rest.</source>
        <translation>Ache a luz. Desvie do resto.</translation>
    </message>
    <message>
        <source>The Warden has fallen, and its lamps go out one by one. Over the walls, the sky is turning grey: you have outlasted the night.</source>
        <translation>O Guardião caiu, e suas lâmpadas se apagam uma a uma. Sobre os muros, o céu clareia: você sobreviveu à noite.</translation>
    </message>
    <message>
        <source>Gloam</source>
        <translation>Gloam</translation>
    </message>
    <message>
        <source>Mothlight</source>
        <translation>Luz de Mariposa</translation>
    </message>
    <message>
        <source>One moth against a sun that will not set.</source>
        <translation>Uma mariposa contra um sol que não se põe.</translation>
    </message>
    <message>
        <source>The brass sun closes her eyes, and the sky begins to turn again. Starlight falls through the windows of the nave, and down in the marsh one firefly is showing off. Luna folds her wings. It is a good night.</source>
        <translation>O sol de latão fecha os olhos, e o céu volta a girar. A luz das estrelas entra pelas janelas da nave e, lá no brejo, um vaga-lume se exibe. Luna recolhe as asas. É uma boa noite.</translation>
    </message>
    <message>
        <source>Lantern Marsh</source>
        <translation>Brejo das Lanternas</translation>
    </message>
    <message>
        <source>Follow the stream to the tower. Where a stone casts a shadow, the water cannot reach you.</source>
        <translation>Siga o riacho até a torre. Onde uma pedra faz sombra, a água não alcança você.</translation>
    </message>
    <message>
        <source>Demoiselle</source>
        <translation>Donzelinha</translation>
    </message>
    <message>
        <source>Another moth for the tower? They all burn, you know.</source>
        <translation>Mais uma mariposa rumo à torre? Todas se queimam, sabia?</translation>
    </message>
    <message>
        <source>I am not going there to admire it.</source>
        <translation>Não vou lá para admirá-la.</translation>
    </message>
    <message>
        <source>Luna</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Then show me that you can fly.</source>
        <translation>Então mostre que sabe voar.</translation>
    </message>
    <message>
        <source>Lotus in Bloom</source>
        <translation>Lótus em Flor</translation>
    </message>
    <message>
        <source>Rain on Still Water</source>
        <translation>Chuva em Água Parada</translation>
    </message>
    <message>
        <source>Stones in the Stream</source>
        <translation>Pedras no Riacho</translation>
    </message>
    <message>
        <source>Glim</source>
        <translation>Lume</translation>
    </message>
    <message>
        <source>Nobody sees me shine any more. Let me borrow some dark!</source>
        <translation>Ninguém mais me vê brilhar. Vou pegar um pouco de escuro emprestado!</translation>
    </message>
    <message>
        <source>Firefly Waltz</source>
        <translation>Valsa dos Vaga-lumes</translation>
    </message>
    <message>
        <source>If you find the night, bring it back.</source>
        <translation>Se encontrar a noite, traga-a de volta.</translation>
    </message>
    <message>
        <source>The Glass Nave</source>
        <translation>A Nave de Vidro</translation>
    </message>
    <message>
        <source>The way up leads through a hall of pillars, prisms and mirrors. Watch where each thing will bounce.</source>
        <translation>A subida passa por um salão de pilares, prismas e espelhos. Observe para onde cada coisa vai ricochetear.</translation>
    </message>
    <message>
        <source>Filigree</source>
        <translation>Filigrana</translation>
    </message>
    <message>
        <source>Endless day, and every window of mine aglow. Why end it?</source>
        <translation>Dia sem fim, e todos os meus vitrais acesos. Por que acabar com isso?</translation>
    </message>
    <message>
        <source>Your glass would look lovely by starlight.</source>
        <translation>Seus vitrais ficariam lindos à luz das estrelas.</translation>
    </message>
    <message>
        <source>Flatterer. Do step into my parlour.</source>
        <translation>Bajuladora. Entre na minha sala, por favor.</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>Rosácea</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Salão dos Espelhos</translation>
    </message>
    <message>
        <source>Silk and Dew</source>
        <translation>Seda e Orvalho</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>Escaravelho</translation>
    </message>
    <message>
        <source>Halt! All light that passes here must be sorted.</source>
        <translation>Alto! Toda luz que passa aqui tem de ser separada.</translation>
    </message>
    <message>
        <source>Seven Colours of White</source>
        <translation>As Sete Cores do Branco</translation>
    </message>
    <message>
        <source>You do not fit in any of my colours. Go on up.</source>
        <translation>Você não cabe em nenhuma das minhas cores. Pode subir.</translation>
    </message>
    <message>
        <source>The Orrery</source>
        <translation>O Planetário</translation>
    </message>
    <message>
        <source>Above the clouds, a clockwork sun has stopped the sky. Keep out of the light.</source>
        <translation>Acima das nuvens, um sol mecânico parou o céu. Fique longe da luz.</translation>
    </message>
    <message>
        <source>Deathwatch</source>
        <translation>Caruncho</translation>
    </message>
    <message>
        <source>It is noon, and all is well. What my lamps find, my eyes shoot.</source>
        <translation>É meio-dia, e tudo vai bem. O que minhas lâmpadas acham, meus olhos alvejam.</translation>
    </message>
    <message>
        <source>Searchlight Patrol</source>
        <translation>Ronda de Holofotes</translation>
    </message>
    <message>
        <source>One minute past noon? Oh dear. Oh dear.</source>
        <translation>Meio-dia e um? Ai, ai, ai.</translation>
    </message>
    <message>
        <source>Meridian</source>
        <translation>Meridiana</translation>
    </message>
    <message>
        <source>Come closer, little moth. Everyone does.</source>
        <translation>Chegue mais perto, mariposinha. Todos chegam.</translation>
    </message>
    <message>
        <source>Everyone is tired. It has been noon for a year.</source>
        <translation>Todos estão cansados. É meio-dia há um ano.</translation>
    </message>
    <message>
        <source>If I set, who will remember me?</source>
        <translation>Se eu me puser, quem vai se lembrar de mim?</translation>
    </message>
    <message>
        <source>All of us, until morning.</source>
        <translation>Todos nós, até de manhã.</translation>
    </message>
    <message>
        <source>Escapement</source>
        <translation>Escape do Relógio</translation>
    </message>
    <message>
        <source>Music of the Spheres</source>
        <translation>Música das Esferas</translation>
    </message>
    <message>
        <source>Total Eclipse</source>
        <translation>Eclipse Total</translation>
    </message>
    <message>
        <source>The Last Sunset</source>
        <translation>O Último Pôr do Sol</translation>
    </message>
    <message>
        <source>So that is what the stars look like.</source>
        <translation>Então é assim que são as estrelas.</translation>
    </message>
    <message>
        <source>Sleep well. We will wake you.</source>
        <translation>Durma bem. Nós a acordaremos.</translation>
    </message>
    <message>
        <source>The Stolen Moon</source>
        <translation>A Lua Roubada</translation>
    </message>
    <message>
        <source>The king has caged the moon. Steal it back.</source>
        <translation>O rei prendeu a lua. Roube-a de volta.</translation>
    </message>
    <message>
        <source>The cage swings open, and the moon slips out over the roofs like a lantern let go. The king will have to read by candlelight. Far below, a small fox trots home, and can see the way.</source>
        <translation>A gaiola se abre, e a lua escapa sobre os telhados como um balão solto. O rei terá de ler à luz de velas. Lá embaixo, uma pequena raposa volta para casa, e enxerga o caminho.</translation>
    </message>
    <message>
        <source>The Thorn Garden</source>
        <translation>O Jardim de Espinhos</translation>
    </message>
    <message>
        <source>Gather the drops to open the way out. All that is red hurts.</source>
        <translation>Recolha as gotas para abrir a saída. Tudo o que é vermelho machuca.</translation>
    </message>
    <message>
        <source>The Night Watch</source>
        <translation>A Ronda Noturna</translation>
    </message>
    <message>
        <source>The guards never miss, but they see only what their lanterns show.</source>
        <translation>Os guardas nunca erram, mas só veem o que suas lanternas mostram.</translation>
    </message>
    <message>
        <source>The Gatehouse</source>
        <translation>A Casa dos Portões</translation>
    </message>
    <message>
        <source>Each plate lifts a gate, but not for long.</source>
        <translation>Cada placa ergue um portão, mas não por muito tempo.</translation>
    </message>
    <message>
        <source>A gold plate opens its gate for a few seconds. Look at the way first, and then run.</source>
        <translation>Uma placa dourada abre seu portão por alguns segundos. Olhe o caminho primeiro e depois corra.</translation>
    </message>
    <message>
        <source>The Canals</source>
        <translation>Os Canais</translation>
    </message>
    <message>
        <source>The water is the only way in, and it goes where it likes.</source>
        <translation>A água é a única entrada, e ela vai aonde quer.</translation>
    </message>
    <message>
        <source>The current carries you along. Steer between the thorns.</source>
        <translation>A correnteza leva você. Desvie dos espinhos.</translation>
    </message>
    <message>
        <source>The Mill Courts</source>
        <translation>Os Pátios dos Moinhos</translation>
    </message>
    <message>
        <source>The blades never stop. Step in behind one, and walk round with it.</source>
        <translation>As pás nunca param. Entre atrás de uma e dê a volta com ela.</translation>
    </message>
    <message>
        <source>Walk round with the blades. If you are caught, you come back at the last flag.</source>
        <translation>Dê a volta com as pás. Se pegarem você, você volta na última bandeira.</translation>
    </message>
    <message>
        <source>The Hall of Mirrors</source>
        <translation>O Salão dos Espelhos</translation>
    </message>
    <message>
        <source>These rooms have no doors, but each has a mirror.</source>
        <translation>Estas salas não têm portas, mas cada uma tem um espelho.</translation>
    </message>
    <message>
        <source>A drop of moonlight wakes the mirror in its room. Step in, and you come out at the end of its thread.</source>
        <translation>Uma gota de luar desperta o espelho da sala. Entre nele, e você sai na ponta do seu fio.</translation>
    </message>
    <message>
        <source>The Cellars</source>
        <translation>Os Porões</translation>
    </message>
    <message>
        <source>Two keys lie somewhere in the dark, and you are not alone down here.</source>
        <translation>Há duas chaves em algum lugar no escuro, e há mais alguém aqui embaixo.</translation>
    </message>
    <message>
        <source>You see only what is in your line of sight. Find the key that matches each door.</source>
        <translation>Você só vê o que está na sua linha de visão. Encontre a chave de cada porta.</translation>
    </message>
    <message>
        <source>The Clock Tower</source>
        <translation>A Torre do Relógio</translation>
    </message>
    <message>
        <source>Belts, hammers, blades and a gate, all keeping the same time.</source>
        <translation>Esteiras, martelos, pás e um portão, todos no mesmo compasso.</translation>
    </message>
    <message>
        <source>Count the beat of the hammers before you step on the belt.</source>
        <translation>Conte o ritmo dos martelos antes de pisar na esteira.</translation>
    </message>
    <message>
        <source>The Court of Owls</source>
        <translation>O Pátio das Corujas</translation>
    </message>
    <message>
        <source>The owls shoot at whatever the light falls on. Stay in the shadows.</source>
        <translation>As corujas atiram em tudo o que a luz toca. Fique nas sombras.</translation>
    </message>
    <message>
        <source>Owls see only what is lit. Wait for the light to pass, or walk in a shadow.</source>
        <translation>As corujas só veem o que está iluminado. Espere a luz passar ou ande em uma sombra.</translation>
    </message>
    <message>
        <source>The Moon’s Cage</source>
        <translation>A Gaiola da Lua</translation>
    </message>
    <message>
        <source>Three locks hold the moon. Its own light will give you away.</source>
        <translation>Três trancas prendem a lua. A própria luz dela vai denunciar você.</translation>
    </message>
    <message>
        <source>Press the three plates to open the cage. Walk in the shadows of the shutters.</source>
        <translation>Pise nas três placas para abrir a gaiola. Ande nas sombras dos anteparos.</translation>
    </message>
    <message>
        <source>warden</source>
        <translation>guardião</translation>
    </message>
    <message>
        <source>boss</source>
        <translation>chefe</translation>
    </message>
    <message>
        <source>Gather the drops that fell from the moon, and keep clear of all that is red.</source>
        <translation>Recolha as gotas que caíram da lua e fique longe de tudo o que é vermelho.</translation>
    </message>
    <message>
        <source>A green flag saves your place. If you are caught, you come back to it.</source>
        <translation>Uma bandeira verde guarda o seu lugar. Se pegarem você, você volta para ela.</translation>
    </message>
    <message>
        <source>Keep out of the yellow cones. Hedges hide you, and guards see only what is ahead.</source>
        <translation>Fique fora dos cones amarelos. As sebes escondem você, e os guardas só veem o que está à frente.</translation>
    </message>
</context>
<context>
    <name>LightTool</name>
    <message>
        <source>Shines</source>
        <translation>Ilumina</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>Tudo em volta</translation>
    </message>
    <message>
        <source>In a cone</source>
        <translation>Em cone</translation>
    </message>
    <message>
        <source>Click to place a light, or drag to set its radius too.</source>
        <translation>Clique para pôr uma luz, ou arraste para definir também o raio.</translation>
    </message>
    <message>
        <source>Place light</source>
        <translation>Pôr luz</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>cannot open a window: %1
The editor and the game need a display; the other commands do not.</source>
        <translation>não é possível abrir uma janela: %1
O editor e o jogo precisam de uma tela; os outros comandos não.</translation>
    </message>
</context>
<context>
    <name>MapUse</name>
    <message>
        <source>solid</source>
        <translation>sólido</translation>
    </message>
    <message>
        <source>art</source>
        <translation>arte</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>zona</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>omitido</translation>
    </message>
    <message>
        <source>object</source>
        <translation>objeto</translation>
    </message>
</context>
<context>
    <name>Maps</name>
    <message>
        <source>the map has more keys and values than the limit of %1</source>
        <translation>o mapa tem mais chaves e valores que o limite de %1</translation>
    </message>
    <message>
        <source>apart from images, the map is larger than the limit of %1 MiB</source>
        <translation>sem contar as imagens, o mapa é maior que o limite de %1 MiB</translation>
    </message>
    <message>
        <source>the map has more objects than the limit of %1</source>
        <translation>o mapa tem mais objetos que o limite de %1</translation>
    </message>
    <message>
        <source>the map&apos;s custom properties are longer than the limit of %1 characters</source>
        <translation>os dados próprios do mapa passam do limite de %1 caracteres</translation>
    </message>
    <message>
        <source>objects that were edited here and are no longer in the map: %1 removed</source>
        <translation>objetos editados aqui que não estão mais no mapa: %1 removido(s)</translation>
    </message>
    <message>
        <source>the map&apos;s tile layers have more cells than the limit of %1</source>
        <translation>as camadas de tiles do mapa têm mais células que o limite de %1</translation>
    </message>
    <message>
        <source>the solid areas make more segments than the limit of %1</source>
        <translation>as áreas sólidas formam mais segmentos que o limite de %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now missing or damaged, and the level would lose what came from it</source>
        <translation>&quot;%1&quot; agora está ausente ou danificado, e a fase perderia o que veio dele</translation>
    </message>
    <message>
        <source>the map&apos;s objects have more points than the limit of %1</source>
        <translation>os objetos do mapa têm mais pontos que o limite de %1</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>there is too little room for a maze with corridors this wide</source>
        <translation>há pouco espaço para um labirinto com corredores tão largos</translation>
    </message>
    <message>
        <source>the maze would have more cells than the limit of %1</source>
        <translation>o labirinto teria mais células que o limite de %1</translation>
    </message>
</context>
<context>
    <name>MazeCommand</name>
    <message>
        <source>How many cells wide and high it is, such as 20x15.</source>
        <translation>Quantas células tem de largura e de altura, como 20x15.</translation>
    </message>
    <message>
        <source>Gives the player no light to carry.</source>
        <translation>Não dá ao jogador uma luz para carregar.</translation>
    </message>
    <message>
        <source>Writes a playable maze, with a player and an exit.</source>
        <translation>Grava um labirinto jogável, com um jogador e uma saída.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Um destes: %1.</translation>
    </message>
    <message>
        <source>The default is %1.</source>
        <translation>O padrão é %1.</translation>
    </message>
    <message>
        <source>must be a width and a height such as 20x15, of two cells at least, not &quot;%1&quot;</source>
        <translation>deve ser uma largura e uma altura, como 20x15, com pelo menos duas células, não &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the maze would be larger than the limit of %1 pixels a side</source>
        <translation>o labirinto seria maior que o limite de %1 pixels de lado</translation>
    </message>
</context>
<context>
    <name>MechanismCheck</name>
    <message>
        <source>Move it to a free place</source>
        <translation>Mover para um lugar livre</translation>
    </message>
    <message>
        <source>A teleporter leads out of the arena.</source>
        <translation>Um teletransporte leva para fora da arena.</translation>
    </message>
    <message>
        <source>A teleporter leads into a solid.</source>
        <translation>Um teletransporte leva para dentro de um sólido.</translation>
    </message>
    <message>
        <source>A teleporter leads into something that hurts.</source>
        <translation>Um teletransporte leva para algo que fere.</translation>
    </message>
    <message>
        <source>A checkpoint is never used, because the rules give no lives to come back with.</source>
        <translation>Um ponto de retorno nunca é usado, porque as regras não dão vidas para voltar.</translation>
    </message>
    <message>
        <source>A checkpoint lies outside the arena.</source>
        <translation>Um ponto de retorno fica fora da arena.</translation>
    </message>
    <message>
        <source>A checkpoint lies inside a solid.</source>
        <translation>Um ponto de retorno fica dentro de um sólido.</translation>
    </message>
    <message>
        <source>A checkpoint lies in something that hurts.</source>
        <translation>Um ponto de retorno fica em algo que fere.</translation>
    </message>
    <message>
        <source>A zone does nothing.</source>
        <translation>Uma zona não faz nada.</translation>
    </message>
    <message>
        <source>Remove the zone</source>
        <translation>Remover a zona</translation>
    </message>
    <message>
        <source>The rests on a path take %1 ticks, which leaves none of its period of %2 to move in.</source>
        <translation>As pausas de um caminho levam %1 ticks, e não sobra nada do período de %2 para o movimento.</translation>
    </message>
    <message>
        <source>Lengthen the period</source>
        <translation>Aumentar o período</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Dificuldade: %1</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Escolher</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Clear the list</source>
        <translation>&amp;Limpar a lista</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Ferramentas</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>&amp;Organizar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Ja&amp;nela</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Jo&amp;go</translation>
    </message>
    <message>
        <source>Mo&amp;re games</source>
        <translation>Mais jo&amp;gos</translation>
    </message>
</context>
<context>
    <name>NamedRow</name>
    <message>
        <source>Add a name…</source>
        <translation>Novo nome…</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Limpar %1</translation>
    </message>
</context>
<context>
    <name>NoticeScreen</name>
    <message>
        <source>Main menu</source>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo deu errado</translation>
    </message>
</context>
<context>
    <name>NumberRow</name>
    <message>
        <source>must be a number</source>
        <translation>deve ser um número</translation>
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
        <translation>l</translation>
    </message>
    <message>
        <source>h</source>
        <comment>height</comment>
        <translation>a</translation>
    </message>
    <message>
        <source>Add a region</source>
        <translation>Adicionar uma região</translation>
    </message>
    <message>
        <source>Remove the region</source>
        <translation>Remover a região</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>deve ser um número inteiro</translation>
    </message>
    <message>
        <source>is too large</source>
        <translation>é grande demais</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Add a place</source>
        <translation>Adicionar um lugar</translation>
    </message>
    <message>
        <source>Remove the place</source>
        <translation>Remover o lugar</translation>
    </message>
</context>
<context>
    <name>Omissions</name>
    <message>
        <source>left out: %1 (%2)</source>
        <translation>omitido: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>OpeningCheck</name>
    <message>
        <source>The level stops in its first second: %1</source>
        <translation>A fase para no primeiro segundo: %1</translation>
    </message>
    <message>
        <source>The player is hit in the first second, however they move (%1).</source>
        <translation>O jogador é atingido no primeiro segundo, não importa como se mova (%1).</translation>
    </message>
    <message>
        <source>The first second is so much work that it was not checked in full, and the game may not keep up with it.</source>
        <translation>O primeiro segundo dá tanto trabalho que não foi verificado por inteiro, e o jogo pode não acompanhar.</translation>
    </message>
</context>
<context>
    <name>OpeningTool</name>
    <message>
        <source>Click a wall to cut a door, a window or a gap into it, or drag along it to choose the width.</source>
        <translation>Clique em uma parede para abrir uma porta, janela ou vão, ou arraste ao longo dela para escolher a largura.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>A door</source>
        <translation>Uma porta</translation>
    </message>
    <message>
        <source>A window</source>
        <translation>Uma janela</translation>
    </message>
    <message>
        <source>A gap</source>
        <translation>Um vão</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>There is no wall here to cut.</source>
        <translation>Não há parede aqui para cortar.</translation>
    </message>
    <message>
        <source>Cut door</source>
        <translation>Abrir porta</translation>
    </message>
    <message>
        <source>Cut window</source>
        <translation>Abrir janela</translation>
    </message>
    <message>
        <source>Cut gap</source>
        <translation>Abrir vão</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>the browser no longer has it</source>
        <translation>o navegador não o tem mais</translation>
    </message>
    <message>
        <source>the browser has no room left for it</source>
        <translation>o navegador não tem mais espaço para ele</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>it cannot be read, or is too large</source>
        <translation>não é possível lê-lo, ou é grande demais</translation>
    </message>
    <message>
        <source>Scores and settings cannot be kept here. They last until the page is closed.</source>
        <translation>Não é possível guardar pontuações e configurações aqui. Elas duram até a página ser fechada.</translation>
    </message>
    <message>
        <source>this browser cannot decode it</source>
        <translation>este navegador não consegue decodificá-lo</translation>
    </message>
    <message>
        <source>This game needs JavaScript and a newer browser, such as Chrome 97, Firefox 113 or Safari 16.4.</source>
        <translation>Este jogo precisa de JavaScript e de um navegador mais novo, como o Chrome 97, o Firefox 113 ou o Safari 16.4.</translation>
    </message>
    <message>
        <source>The game has stopped.</source>
        <translation>O jogo parou.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Começar de novo</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>Emitter %1</source>
        <translation>Emissor %1</translation>
    </message>
    <message>
        <source>There is no whole number from %1 to %2.</source>
        <translation>Não há número inteiro de %1 a %2.</translation>
    </message>
</context>
<context>
    <name>PathTool</name>
    <message>
        <source>Click the places on the path. Enter finishes, Backspace steps back, Esc cancels.</source>
        <translation>Clique nos pontos do caminho. Enter conclui, Backspace volta um, Esc cancela.</translation>
    </message>
    <message>
        <source>Draw path</source>
        <translation>Desenhar caminho</translation>
    </message>
</context>
<context>
    <name>PatternCheck</name>
    <message>
        <source>The level has no enemy type &quot;%1&quot;.</source>
        <translation>A fase não tem o tipo de inimigo &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The level has no pattern &quot;%1&quot;.</source>
        <translation>A fase não tem o padrão &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; calls &quot;%2&quot;, which the level does not have.</source>
        <translation>O padrão &quot;%1&quot; chama &quot;%2&quot;, que a fase não tem.</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; never fires.</source>
        <translation>O padrão &quot;%1&quot; nunca dispara.</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; fires nothing on some difficulties (%2).</source>
        <translation>O padrão &quot;%1&quot; não dispara nada em algumas dificuldades (%2).</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; is so much work that it was not checked in full.</source>
        <translation>O padrão &quot;%1&quot; dá tanto trabalho que não foi verificado por inteiro.</translation>
    </message>
    <message>
        <source>A script runs away: %1</source>
        <translation>Um script sai do controle: %1</translation>
    </message>
    <message>
        <source>pattern “%1”: %2</source>
        <translation>padrão “%1”: %2</translation>
    </message>
</context>
<context>
    <name>PatternCommand</name>
    <message>
        <source>Runs a pattern or BulletML file from (0, 0), with no arena.</source>
        <translation>Executa um arquivo de padrão ou BulletML a partir de (0, 0), sem arena.</translation>
    </message>
    <message>
        <source>How many ticks to run.</source>
        <translation>Quantos ticks executar.</translation>
    </message>
    <message>
        <source>The rank, from 0 to 1. By default it follows the difficulty.</source>
        <translation>O rank, de 0 a 1. Por padrão, segue a dificuldade.</translation>
    </message>
    <message>
        <source>Where the player is. The default is 0,300.</source>
        <translation>Onde o jogador está. O padrão é 0,300.</translation>
    </message>
    <message>
        <source>A value from 0 to 1 to use for every random number.</source>
        <translation>Um valor de 0 a 1 para usar em todo número aleatório.</translation>
    </message>
    <message>
        <source>List the place of each bullet and laser.</source>
        <translation>Lista a posição de cada bala e laser.</translation>
    </message>
</context>
<context>
    <name>PatternFile</name>
    <message>
        <source>there is no pattern &quot;%1&quot;</source>
        <translation>não há padrão &quot;%1&quot;</translation>
    </message>
</context>
<context>
    <name>PauseScreen</name>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Encerrar o jogo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Watch a hint</source>
        <translation>Ver uma dica</translation>
    </message>
</context>
<context>
    <name>PhaseLabel</name>
    <message>
        <source>Phase %1</source>
        <translation>Estágio %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>PhaseStart</name>
    <message>
        <source>no phase is named “%1”; no wave sends an enemy with a named phase</source>
        <translation>nenhum estágio se chama “%1”; nenhuma onda envia um inimigo com estágio nomeado</translation>
    </message>
    <message>
        <source>no phase is named “%1”; the names are: %2</source>
        <translation>nenhum estágio se chama “%1”; os nomes são: %2</translation>
    </message>
    <message>
        <source>the run starts at a phase that the level does not have</source>
        <translation>a partida começa em um estágio que a fase não tem</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>this is not a bitmap image such as PNG, JPEG or WebP</source>
        <translation>isto não é uma imagem bitmap, como PNG, JPEG ou WebP</translation>
    </message>
    <message>
        <source>the image is %1 × %2; the limit is %3 a side and %4 megapixels</source>
        <translation>a imagem tem %1 × %2; o limite é %3 de lado e %4 megapixels</translation>
    </message>
    <message>
        <source>there is not enough memory for an image of %1 × %2</source>
        <translation>não há memória suficiente para uma imagem de %1 × %2</translation>
    </message>
</context>
<context>
    <name>PictureRow</name>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Imagens (%1)</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Remover a imagem</translation>
    </message>
</context>
<context>
    <name>PlacementCheck</name>
    <message>
        <source>The level has no player.</source>
        <translation>A fase não tem jogador.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Adicionar jogador</translation>
    </message>
    <message>
        <source>Move it out</source>
        <translation>Mover para fora</translation>
    </message>
    <message>
        <source>The goal is to beat a boss, but no wave brings one.</source>
        <translation>O objetivo é derrotar um chefe, mas nenhuma onda traz um.</translation>
    </message>
    <message>
        <source>The goal is to reach an exit, but there is none.</source>
        <translation>O objetivo é chegar a uma saída, mas não há nenhuma.</translation>
    </message>
    <message>
        <source>The level has no goal. Add an exit, or choose a goal in its rules.</source>
        <translation>A fase não tem objetivo. Adicione uma saída ou escolha um objetivo nas regras.</translation>
    </message>
    <message>
        <source>Add an exit</source>
        <translation>Adicionar saída</translation>
    </message>
    <message>
        <source>A door needs the key &quot;%1&quot;, which is not in the level.</source>
        <translation>Uma porta precisa da chave &quot;%1&quot;, que não está na fase.</translation>
    </message>
    <message>
        <source>Add the key</source>
        <translation>Adicionar a chave</translation>
    </message>
    <message>
        <source>The player starts inside a solid.</source>
        <translation>O jogador começa dentro de um sólido.</translation>
    </message>
    <message>
        <source>A token lies inside a solid.</source>
        <translation>Uma peça está dentro de um sólido.</translation>
    </message>
    <message>
        <source>A light lies inside a solid, and lights nothing.</source>
        <translation>Uma luz está dentro de um sólido e não ilumina nada.</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jogando</translation>
    </message>
    <message>
        <source>Turn the screen for a larger picture.</source>
        <translation>Gire a tela para ampliar a imagem.</translation>
    </message>
</context>
<context>
    <name>Playtest</name>
    <message>
        <source>Playtest</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Invulnerable: on</source>
        <translation>Invulnerável: sim</translation>
    </message>
    <message>
        <source>Invulnerable: off</source>
        <translation>Invulnerável: não</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Voltar ao editor</translation>
    </message>
    <message>
        <source>Drag in the level to draw a wall</source>
        <translation>Arraste para desenhar uma parede</translation>
    </message>
    <message>
        <source>The run has stopped</source>
        <translation>A partida parou</translation>
    </message>
    <message>
        <source>Winding forward</source>
        <translation>Avançando</translation>
    </message>
    <message>
        <source>You can still draw walls</source>
        <translation>Você ainda pode desenhar paredes</translation>
    </message>
    <message>
        <source>Hits taken: %1</source>
        <translation>Acertos sofridos: %1</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Safe for a moment</source>
        <translation>A salvo por um momento</translation>
    </message>
    <message>
        <source>Muted waves: %1</source>
        <translation>Ondas silenciadas: %1</translation>
    </message>
</context>
<context>
    <name>PointsRow</name>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Add a point after this one</source>
        <translation>Adicionar um ponto depois deste</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>Remover este ponto</translation>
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
        <translation>Clique no próximo vértice. Enter ou o primeiro vértice conclui, Backspace volta um, Esc cancela.</translation>
    </message>
    <message>
        <source>Click the corners of a solid polygon. Ctrl suspends snapping.</source>
        <translation>Clique nos vértices de um polígono sólido. Ctrl suspende o encaixe.</translation>
    </message>
    <message>
        <source>Draw polygon</source>
        <translation>Desenhar polígono</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Single</source>
        <translation>Único</translation>
    </message>
    <message>
        <source>One bullet after another, the way the emitter points.</source>
        <translation>Um projétil após o outro, para onde o emissor aponta.</translation>
    </message>
    <message>
        <source>Aimed</source>
        <translation>Mirado</translation>
    </message>
    <message>
        <source>Short bursts straight at the player.</source>
        <translation>Rajadas curtas direto no jogador.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anel</translation>
    </message>
    <message>
        <source>Even rings, each filling the gaps of the last.</source>
        <translation>Anéis regulares, cada um cobrindo os vãos do anterior.</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Espiral</translation>
    </message>
    <message>
        <source>Arms that wind round and round.</source>
        <translation>Braços que giram sem parar.</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Leque</translation>
    </message>
    <message>
        <source>Fans at the player, odd and even in turn.</source>
        <translation>Leques no jogador, ímpares e pares alternados.</translation>
    </message>
    <message>
        <source>Lances</source>
        <translation>Lanças</translation>
    </message>
    <message>
        <source>Lines that stretch as they fly, one of them at the player.</source>
        <translation>Linhas que se esticam ao voar, uma delas no jogador.</translation>
    </message>
    <message>
        <source>Flamethrower</source>
        <translation>Maçarico</translation>
    </message>
    <message>
        <source>A short jet of flame that swings from side to side.</source>
        <translation>Um jato curto de fogo que balança de um lado para o outro.</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Rings whose speeds rise and fall to form petals.</source>
        <translation>Anéis cujas velocidades sobem e descem, formando pétalas.</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Girassol</translation>
    </message>
    <message>
        <source>Seeds set at the golden angle, so that no two share a path.</source>
        <translation>Sementes no ângulo áureo, de modo que não há duas no mesmo trajeto.</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Treliça</translation>
    </message>
    <message>
        <source>Two spirals that wind opposite ways and cross.</source>
        <translation>Duas espirais que giram em sentidos opostos e se cruzam.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>A rainbow spiral that winds ever faster, folds and unwinds.</source>
        <translation>Uma espiral de arco-íris que gira cada vez mais rápido, se dobra e se desenrola.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Vórtice</translation>
    </message>
    <message>
        <source>Rings that curve away, one to the left and the next to the right.</source>
        <translation>Anéis que fazem curva, um para a esquerda e o seguinte para a direita.</translation>
    </message>
    <message>
        <source>Serpents</source>
        <translation>Serpentes</translation>
    </message>
    <message>
        <source>Chains of bullets that wriggle as they go.</source>
        <translation>Correntes de projéteis que serpenteiam ao avançar.</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Pulso</translation>
    </message>
    <message>
        <source>Rings that slow to a halt, hang, and rush on.</source>
        <translation>Anéis que freiam, pairam e disparam de novo.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Outlines that keep their shape as they grow and turn.</source>
        <translation>Contornos que mantêm a forma enquanto crescem e giram.</translation>
    </message>
    <message>
        <source>Pentagram</source>
        <translation>Pentagrama</translation>
    </message>
    <message>
        <source>A star is drawn round the player, holds, and comes apart.</source>
        <translation>Uma estrela é traçada em volta do jogador, espera e se desfaz.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>A picture made of bullets, which swells until it can be flown through.</source>
        <translation>Uma figura feita de projéteis, que cresce até dar para atravessá-la.</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>Rojão</translation>
    </message>
    <message>
        <source>A ring whose bullets each burst into a smaller ring.</source>
        <translation>Um anel cujos projéteis explodem, cada um, em um anel menor.</translation>
    </message>
    <message>
        <source>Comets</source>
        <translation>Cometas</translation>
    </message>
    <message>
        <source>Comets that shed a trail, which lingers and then drifts apart.</source>
        <translation>Cometas que deixam um rastro, que perdura e depois se dispersa.</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>Teleguiado</translation>
    </message>
    <message>
        <source>Missiles that fan out backwards, then chase the player for a while.</source>
        <translation>Mísseis que se abrem para trás e depois perseguem o jogador por um tempo.</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Emboscada</translation>
    </message>
    <message>
        <source>Knives ring the player, warn, and close in. One way out is left open.</source>
        <translation>Facas cercam o jogador, avisam e se fecham. Resta uma saída.</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Drops thrown upward, which arc over and fall.</source>
        <translation>Gotas lançadas para cima, que fazem um arco e caem.</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>Cortina</translation>
    </message>
    <message>
        <source>Rows that fall with one gap, which wanders from row to row.</source>
        <translation>Fileiras que caem com um vão, que muda de uma para a outra.</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Ricochete</translation>
    </message>
    <message>
        <source>Bullets that bounce off walls a few times.</source>
        <translation>Projéteis que quicam algumas vezes nas paredes.</translation>
    </message>
    <message>
        <source>From outside</source>
        <translation>De fora</translation>
    </message>
    <message>
        <source>Aimed shots from all round the edge of the view.</source>
        <translation>Tiros mirados vindos de toda a borda da visão.</translation>
    </message>
    <message>
        <source>Patrol ball</source>
        <translation>Bola de ronda</translation>
    </message>
    <message>
        <source>A ball that hurts, and goes to and fro.</source>
        <translation>Uma bola que fere, e vai e volta.</translation>
    </message>
    <message>
        <source>Rotor</source>
        <translation>Rotor</translation>
    </message>
    <message>
        <source>Blades that hurt, and turn about their middle.</source>
        <translation>Lâminas que ferem, e giram em torno do centro.</translation>
    </message>
    <message>
        <source>Crusher</source>
        <translation>Prensa</translation>
    </message>
    <message>
        <source>A block that slams against another, and crushes whoever is between.</source>
        <translation>Um bloco que bate em outro, e esmaga quem estiver no meio.</translation>
    </message>
    <message>
        <source>Sliding door</source>
        <translation>Porta de correr</translation>
    </message>
    <message>
        <source>A door that slides open, waits, and slides shut.</source>
        <translation>Uma porta que desliza para abrir, espera e se fecha.</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Placa de pressão</translation>
    </message>
    <message>
        <source>A plate that opens its gate for good.</source>
        <translation>Uma placa que abre seu portão para sempre.</translation>
    </message>
    <message>
        <source>Timed gate</source>
        <translation>Portão com tempo</translation>
    </message>
    <message>
        <source>A plate that opens its gate for two seconds.</source>
        <translation>Uma placa que abre seu portão por dois segundos.</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Esteira</translation>
    </message>
    <message>
        <source>A floor that carries the player along.</source>
        <translation>Um piso que carrega o jogador.</translation>
    </message>
    <message>
        <source>Teleporters</source>
        <translation>Teletransportes</translation>
    </message>
    <message>
        <source>Two pads, each of which leads to the side of the other.</source>
        <translation>Duas bases, e cada uma leva para o lado da outra.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Ponto de retorno</translation>
    </message>
    <message>
        <source>Where the player comes back to, in a level with spare lives.</source>
        <translation>Para onde o jogador volta, numa fase com vidas extras.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Shows its text while the player stands at it.</source>
        <translation>Mostra seu texto enquanto o jogador está nela.</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Walks a beat, and goes after the player on sight.</source>
        <translation>Faz a ronda, e persegue o jogador ao vê-lo.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vazia</translation>
    </message>
    <message>
        <source>A player and a light.</source>
        <translation>Um jogador e uma luz.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Find the key and the way out by torchlight, against the clock.</source>
        <translation>Ache a chave e a saída à luz da tocha, contra o relógio.</translation>
    </message>
    <message>
        <source>Obstacle course</source>
        <translation>Pista de obstáculos</translation>
    </message>
    <message>
        <source>Moving hazards, switches and checkpoints, with unlimited lives.</source>
        <translation>Perigos móveis, interruptores e pontos de retorno, com vidas ilimitadas.</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Furtividade</translation>
    </message>
    <message>
        <source>Slip past the guards in the fog, take the loot and get out.</source>
        <translation>Passe pelos guardas na névoa, pegue o tesouro e saia.</translation>
    </message>
    <message>
        <source>This way!</source>
        <translation>Por aqui!</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Estilhaços</translation>
    </message>
    <message>
        <source>Shells that burst into shards at a wall.</source>
        <translation>Projéteis que se partem em estilhaços ao tocar uma parede.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Congelamento</translation>
    </message>
    <message>
        <source>A spray that stops dead at a signal, turns white, and thaws.</source>
        <translation>Uma rajada que para com um sinal, fica branca e descongela.</translation>
    </message>
    <message>
        <source>Tumbler</source>
        <translation>Cambalhota</translation>
    </message>
    <message>
        <source>Squares of bullets that keep their shape as they spin at the player.</source>
        <translation>Quadrados de balas que mantêm a forma enquanto giram rumo ao jogador.</translation>
    </message>
    <message>
        <source>Familiars</source>
        <translation>Familiares</translation>
    </message>
    <message>
        <source>Harmless orbs that circle their firer and do the shooting.</source>
        <translation>Orbes inofensivos que circulam o atirador e disparam por ele.</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Fênix</translation>
    </message>
    <message>
        <source>A flame that follows the player, and rings them where it lands.</source>
        <translation>Uma chama que segue o jogador e o cerca onde pousa.</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>Feixes</translation>
    </message>
    <message>
        <source>Straight lasers that warn, then strike where the player stood.</source>
        <translation>Lasers retos que avisam e atingem onde o jogador estava.</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Lasers that sweep round, light the level and cast shadows.</source>
        <translation>Lasers que giram, iluminam a fase e projetam sombras.</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Espelhos</translation>
    </message>
    <message>
        <source>Lasers that walls reflect.</source>
        <translation>Lasers que as paredes refletem.</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Ossos</translation>
    </message>
    <message>
        <source>Upright bars that march along, their heights in a wave.</source>
        <translation>Barras verticais que avançam, com alturas em onda.</translation>
    </message>
    <message>
        <source>Darts</source>
        <translation>Dardos</translation>
    </message>
    <message>
        <source>Rings of loose lasers.</source>
        <translation>Anéis de lasers soltos.</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation>Fitas</translation>
    </message>
    <message>
        <source>Curvy lasers that sway as they fly.</source>
        <translation>Lasers curvos que ondulam ao voar.</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Corações</translation>
    </message>
    <message>
        <source>Pairs of curvy lasers that draw hearts.</source>
        <translation>Pares de lasers curvos que desenham corações.</translation>
    </message>
    <message>
        <source>Vertical shooter</source>
        <translation>Tiro vertical</translation>
    </message>
    <message>
        <source>A stage with a mid-boss and three spell cards. Shots, bombs and power.</source>
        <translation>Uma fase com um subchefe e três cartas de feitiço. Tiros, bombas e poder.</translation>
    </message>
    <message>
        <source>Who flies so late?</source>
        <translation>Quem voa tão tarde?</translation>
    </message>
    <message>
        <source>Evening Ribbons</source>
        <translation>Fitas do Entardecer</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>Primeira Geada</translation>
    </message>
    <message>
        <source>Last Light</source>
        <translation>Última Luz</translation>
    </message>
</context>
<context>
    <name>PropTitle</name>
    <message>
        <source>Tile layer</source>
        <translation>Camada de ladrilhos</translation>
    </message>
    <message>
        <source>Text “%1”</source>
        <translation>Texto “%1”</translation>
    </message>
</context>
<context>
    <name>PropTool</name>
    <message>
        <source>Import a picture above the canvas, or drop one on it.</source>
        <translation>Importe uma imagem acima da tela, ou solte uma sobre ela.</translation>
    </message>
    <message>
        <source>Click to place a prop, or drag to size it too. Choose its sprite above the canvas.</source>
        <translation>Clique para colocar um adereço, ou arraste para definir também o tamanho. Escolha o sprite acima da tela.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>The file could not be added.</source>
        <translation>Não foi possível adicionar o arquivo.</translation>
    </message>
    <message>
        <source>Place prop</source>
        <translation>Colocar adereço</translation>
    </message>
</context>
<context>
    <name>Publish</name>
    <message>
        <source>The game has no levels.</source>
        <translation>O jogo não tem fases.</translation>
    </message>
    <message>
        <source>this Gloam was built without its player for web pages. Build it with ./run</source>
        <translation>este Gloam foi compilado sem o reprodutor para páginas web. Compile-o com ./run</translation>
    </message>
    <message>
        <source>the page would take %1 MiB; the limit is %2</source>
        <translation>a página ocuparia %1 MiB; o limite é %2</translation>
    </message>
    <message>
        <source>%1 has no hint on %2: %3</source>
        <translation>%1 não tem dica no %2: %3</translation>
    </message>
</context>
<context>
    <name>RecordFile</name>
    <message>
        <source>this is another kind of file: it lacks &quot;format&quot;: &quot;%1&quot;</source>
        <translation>este é outro tipo de arquivo: falta &quot;format&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the file is from a newer Gloam: it has version %1, and this one reads up to %2</source>
        <translation>o arquivo é de um Gloam mais novo: tem a versão %1, e este lê até a %2</translation>
    </message>
    <message>
        <source>must be at least 1</source>
        <translation>deve ser pelo menos 1</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of %1 MiB</source>
        <translation>o arquivo seria maior que o limite de %1 MiB</translation>
    </message>
</context>
<context>
    <name>RecordReader</name>
    <message>
        <source>is given twice</source>
        <translation>aparece duas vezes</translation>
    </message>
    <message>
        <source>%1: the key &quot;%2&quot; is unknown, and is kept in &quot;properties&quot;; the nearest known key is &quot;%3&quot;</source>
        <translation>%1: a chave &quot;%2&quot; é desconhecida e foi mantida em &quot;properties&quot;; a chave conhecida mais próxima é &quot;%3&quot;</translation>
    </message>
    <message>
        <source>%1 (%2 times in all)</source>
        <translation>%1 (%2 vezes ao todo)</translation>
    </message>
    <message>
        <source>further unknown keys, likewise kept: %1</source>
        <translation>outras chaves desconhecidas, também mantidas: %1</translation>
    </message>
    <message>
        <source>%1: the key &quot;%2&quot; needs &quot;version&quot;: %3, and is kept in &quot;properties&quot;</source>
        <translation>%1: a chave &quot;%2&quot; exige &quot;version&quot;: %3, e fica guardada em &quot;properties&quot;</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>Gloam stopped with unsaved work in %1, from %2.</source>
        <translation>O Gloam parou com trabalho não salvo em %1, de %2.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Discard the unsaved work in %1? This cannot be undone.</source>
        <translation>Descartar o trabalho não salvo em %1? Isso não pode ser desfeito.</translation>
    </message>
</context>
<context>
    <name>RectangleTool</name>
    <message>
        <source>Drag from corner to corner. Shift makes a square, and Ctrl suspends snapping.</source>
        <translation>Arraste de um canto ao outro. Shift faz um quadrado, e Ctrl suspende o encaixe.</translation>
    </message>
    <message>
        <source>Draw rectangle</source>
        <translation>Desenhar retângulo</translation>
    </message>
</context>
<context>
    <name>References</name>
    <message>
        <source>a name cannot be empty</source>
        <translation>um nome não pode ficar vazio</translation>
    </message>
    <message>
        <source>the name “%1” is taken</source>
        <translation>o nome “%1” já está em uso</translation>
    </message>
</context>
<context>
    <name>RegularPolygonTool</name>
    <message>
        <source>Drag from the centre to a corner. Shift holds 15°, and Ctrl suspends snapping.</source>
        <translation>Arraste do centro até um vértice. Shift trava em 15°, e Ctrl suspende o encaixe.</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Lados</translation>
    </message>
    <message>
        <source>Draw regular polygon</source>
        <translation>Desenhar polígono regular</translation>
    </message>
</context>
<context>
    <name>RenderCommand</name>
    <message>
        <source>Draws the level after N ticks. The default is 0.</source>
        <translation>Desenha a fase após N ticks. O padrão é 0.</translation>
    </message>
    <message>
        <source>Pixels of the image to one of the level. The default is 1.</source>
        <translation>Pixels da imagem por pixel da fase. O padrão é 1.</translation>
    </message>
    <message>
        <source>Draws the bare light map: the ambient plus the lights.</source>
        <translation>Desenha só o mapa de luz: o ambiente mais as luzes.</translation>
    </message>
    <message>
        <source>Draws the whole arena into an image file.</source>
        <translation>Desenha a arena inteira em um arquivo de imagem.</translation>
    </message>
    <message>
        <source>give either --tick or --frames, not both</source>
        <translation>use --tick ou --frames, não os dois</translation>
    </message>
    <message>
        <source>must be a first and a last tick, such as 0:120, not &quot;%1&quot;</source>
        <translation>deve ser um primeiro e um último tick, como 0:120, não &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Draws each tick from A to B, into one looping GIF or into files numbered like OUT-0060.png.</source>
        <translation>Desenha cada tick de A a B, em um GIF em loop ou em arquivos numerados como OUT-0060.png.</translation>
    </message>
    <message>
        <source>Makes a GIF show what the player sees, in place of the whole arena.</source>
        <translation>Faz o GIF mostrar o que o jogador vê, em vez da arena inteira.</translation>
    </message>
    <message>
        <source>Frames a second of a GIF: 25, or 50 (the default).</source>
        <translation>Quadros por segundo de um GIF: 25, ou 50 (o padrão).</translation>
    </message>
    <message>
        <source>is only for a GIF</source>
        <translation>serve só para um GIF</translation>
    </message>
</context>
<context>
    <name>Renderer</name>
    <message>
        <source>There is not enough memory for an image of %1 × %2.</source>
        <translation>Não há memória suficiente para uma imagem de %1 × %2.</translation>
    </message>
    <message>
        <source>The image would be %1 × %2 pixels, and the limit is %3 a side and %4 megapixels. Draw it smaller with gloam render --scale.</source>
        <translation>A imagem teria %1 × %2 pixels, e o limite é %3 de lado e %4 megapixels. Desenhe-a menor com gloam render --scale.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>&quot;%1&quot; is not an action; the actions are: %2</source>
        <translation>&quot;%1&quot; não é uma ação; as ações são: %2</translation>
    </message>
    <message>
        <source>the replay stops matching its recording between ticks %1 and %2; it was edited, or made by another version of Gloam</source>
        <translation>o replay deixa de corresponder à gravação entre os ticks %1 e %2; ele foi editado ou feito por outra versão do Gloam</translation>
    </message>
    <message>
        <source>the replay was recorded on a different level, or the level has changed since</source>
        <translation>o replay foi gravado em outra fase, ou a fase mudou desde então</translation>
    </message>
</context>
<context>
    <name>ReplayReader</name>
    <message>
        <source>a tick cannot be negative</source>
        <translation>um tick não pode ser negativo</translation>
    </message>
    <message>
        <source>tick %1 follows tick %2; put the entries in order</source>
        <translation>o tick %1 vem depois do tick %2; ponha as entradas em ordem</translation>
    </message>
    <message>
        <source>a seed cannot be negative</source>
        <translation>a semente não pode ser negativa</translation>
    </message>
    <message>
        <source>must be up to 16 hexadecimal digits</source>
        <translation>deve ter até 16 dígitos hexadecimais</translation>
    </message>
    <message>
        <source>must be a tick and the actions held, such as [60, &quot;right focus&quot;]</source>
        <translation>deve ser um tick e as ações mantidas, como [60, &quot;right focus&quot;]</translation>
    </message>
    <message>
        <source>the aim must be from 0 to 359</source>
        <translation>a mira deve ser de 0 a 359</translation>
    </message>
    <message>
        <source>must be a tick and a hash</source>
        <translation>deve ser um tick e um hash</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Tocar ou pausar</translation>
    </message>
    <message>
        <source>−5 s</source>
        <translation>−5 s</translation>
    </message>
    <message>
        <source>+5 s</source>
        <translation>+5 s</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
</context>
<context>
    <name>ResultScreen</name>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver o replay</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>New best score</source>
        <translation>Novo recorde</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Graze</source>
        <translation>Raspões</translation>
    </message>
    <message>
        <source>Hits taken</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>New best time</source>
        <translation>Novo melhor tempo</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Mortes</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>O final</translation>
    </message>
    <message>
        <source>Retry with full lives</source>
        <translation>Tentar com todas as vidas</translation>
    </message>
    <message>
        <source>Watch a hint</source>
        <translation>Ver uma dica</translation>
    </message>
    <message>
        <source>Save the replay…</source>
        <translation>Salvar o replay…</translation>
    </message>
    <message>
        <source>Spell cards</source>
        <translation>Cartas de feitiço</translation>
    </message>
    <message>
        <source>Full lives cost the score of the earlier levels.</source>
        <translation>Recuperar as vidas custa os pontos das fases anteriores.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>RouteCheck</name>
    <message>
        <source>The player is too large for the place where they start.</source>
        <translation>O jogador é grande demais para o lugar onde começa.</translation>
    </message>
    <message>
        <source>The player cannot reach the key &quot;%1&quot;.</source>
        <translation>O jogador não consegue chegar à chave &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The player cannot reach a pickup.</source>
        <translation>O jogador não consegue chegar a um item.</translation>
    </message>
    <message>
        <source>The player cannot reach an exit that the goal does not need.</source>
        <translation>O jogador não consegue chegar a uma saída de que o objetivo não precisa.</translation>
    </message>
    <message>
        <source>The player cannot reach the exit.</source>
        <translation>O jogador não consegue chegar à saída.</translation>
    </message>
    <message>
        <source>A gap on the way is %L1 px wide, and must be over %L2.</source>
        <translation>Um vão no caminho tem %L1 px de largura e precisa ter mais de %L2.</translation>
    </message>
    <message>
        <source>They cannot get close enough to open a door on the way.</source>
        <translation>Ele não chega perto o bastante para abrir uma porta no caminho.</translation>
    </message>
    <message>
        <source>A door on the way needs the key &quot;%1&quot;.</source>
        <translation>Uma porta no caminho precisa da chave &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A sentence, and then its reason.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The exit never appears, because its condition never holds.</source>
        <translation>A saída nunca aparece, porque sua condição nunca é satisfeita.</translation>
    </message>
</context>
<context>
    <name>RulerTool</name>
    <message>
        <source>Ticks for the player: %1</source>
        <translation>Ticks para o jogador: %1</translation>
    </message>
    <message>
        <source>Drag to measure a distance and an angle. Shift holds 15°.</source>
        <translation>Arraste para medir uma distância e um ângulo. Shift trava em 15°.</translation>
    </message>
</context>
<context>
    <name>ScriptError</name>
    <message>
        <source>line %1</source>
        <translation>linha %1</translation>
    </message>
</context>
<context>
    <name>ScriptReader</name>
    <message>
        <source>in quotation marks, write \\ for a backslash and \n for a new line</source>
        <translation>entre aspas, escreva \\ para uma barra invertida e \n para uma nova linha</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing</source>
        <translation>faltam as aspas de fechamento</translation>
    </message>
    <message>
        <source>only a pattern has “%1”, not an enemy</source>
        <translation>só um padrão tem “%1”, não um inimigo</translation>
    </message>
    <message>
        <source>a comma is missing before “%1”</source>
        <translation>falta uma vírgula antes de “%1”</translation>
    </message>
    <message>
        <source>expected “{” or “if” after “else”</source>
        <translation>esperava-se “{” ou “if” depois de “else”</translation>
    </message>
    <message>
        <source>this “{” is never closed</source>
        <translation>este “{” nunca é fechado</translation>
    </message>
    <message>
        <source>this “}” closes nothing</source>
        <translation>este “}” não fecha nada</translation>
    </message>
    <message>
        <source>“else” must follow the “}” of an “if”</source>
        <translation>“else” deve vir depois do “}” de um “if”</translation>
    </message>
    <message>
        <source>a parameter cannot stand inside a step</source>
        <translation>um parâmetro não pode ficar dentro de um passo</translation>
    </message>
    <message>
        <source>expected a step, such as “fire” or “wait”</source>
        <translation>esperava-se um passo, como “fire” ou “wait”</translation>
    </message>
    <message>
        <source>write “set %1 = …” to give a variable a value</source>
        <translation>escreva “set %1 = …” para dar um valor a uma variável</translation>
    </message>
    <message>
        <source>unknown step “%1”</source>
        <translation>passo desconhecido “%1”</translation>
    </message>
    <message>
        <source>expected the name of a field, not “%1”</source>
        <translation>esperava-se o nome de um campo, não “%1”</translation>
    </message>
    <message>
        <source>expected a name, “=” and a value, as in “petals = 5”</source>
        <translation>esperava-se um nome, “=” e um valor, como em “petals = 5”</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>“%1” aparece duas vezes</translation>
    </message>
    <message>
        <source>there is no picture “%1”; choose one in the step&apos;s form</source>
        <translation>não há a imagem “%1”; escolha uma no formulário do passo</translation>
    </message>
    <message>
        <source>“%1” needs a value</source>
        <translation>“%1” precisa de um valor</translation>
    </message>
</context>
<context>
    <name>ScriptTable</name>
    <message>
        <source>its calls nest without end; a pattern that calls itself needs a wait, and should do so as its last step</source>
        <translation>suas chamadas se aninham sem fim; um padrão que chama a si mesmo precisa de uma espera, e deve fazê-lo como último passo</translation>
    </message>
    <message>
        <source>its bullets and branches multiply past the limit of %L1 running scripts</source>
        <translation>suas balas e ramos se multiplicam além do limite de %L1 scripts em execução</translation>
    </message>
    <message>
        <source>its bullets and branches multiply past the limit of %L1 script variables</source>
        <translation>suas balas e ramos se multiplicam além do limite de %L1 variáveis de script</translation>
    </message>
    <message>
        <source>its parallel steps multiply past the limit of %L1 branches</source>
        <translation>seus passos em paralelo se multiplicam além do limite de %L1 ramos</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Shift constrains, Ctrl suspends snapping, Esc cancels.</source>
        <translation>Shift restringe, Ctrl suspende o encaixe, Esc cancela.</translation>
    </message>
    <message>
        <source>Arrow keys move this vertex, and Delete removes it.</source>
        <translation>As setas movem este vértice, e Delete o remove.</translation>
    </message>
    <message>
        <source>Click an object, or drag a box. Shift adds. Drag with the right button to pan.</source>
        <translation>Clique em um objeto ou arraste uma caixa. Shift acrescenta. Arraste com o botão direito para deslocar a vista.</translation>
    </message>
    <message>
        <source>Drag to move; Alt detaches from joints. Double-click an edge for a vertex. Click again for what is below.</source>
        <translation>Arraste para mover; Alt solta das junções. Clique duplo na aresta cria um vértice. Clique de novo para o que está embaixo.</translation>
    </message>
    <message>
        <source>Insert vertex</source>
        <translation>Inserir vértice</translation>
    </message>
    <message>
        <source>Delete vertex</source>
        <translation>Excluir vértice</translation>
    </message>
    <message>
        <source>Delete removes this wire. Right-click it to change what it does.</source>
        <translation>Delete remove este fio. Clique nele com o botão direito para mudar o que ele faz.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Superável</translation>
    </message>
    <message>
        <source>Arrow keys move the pivot, and Delete clears it.</source>
        <translation>As setas movem o pivô, e Delete o limpa.</translation>
    </message>
    <message>
        <source>Drag this handle to change its value. Delete clears it.</source>
        <translation>Arraste esta alça para mudar o valor. Delete o limpa.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The file is kept as %1.</source>
        <translation>O arquivo foi mantido como %1.</translation>
    </message>
    <message>
        <source>another Gloam is keeping it locked</source>
        <translation>outro Gloam o mantém bloqueado</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>On</source>
        <translation>Ligado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desligado</translation>
    </message>
    <message>
        <source>Language: %1</source>
        <translation>Idioma: %1</translation>
    </message>
    <message>
        <source>Effects: %1%</source>
        <translation>Efeitos: %1%</translation>
    </message>
    <message>
        <source>Music: %1%</source>
        <translation>Música: %1%</translation>
    </message>
    <message>
        <source>Full screen: %1</source>
        <translation>Tela cheia: %1</translation>
    </message>
    <message>
        <source>Reduced flashing: %1</source>
        <translation>Menos clarões: %1</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>Fewer and slower bullets, with room to learn.</source>
        <translation>Menos projéteis e mais lentos, com espaço para aprender.</translation>
    </message>
    <message>
        <source>The levels as they were designed.</source>
        <translation>As fases como foram projetadas.</translation>
    </message>
    <message>
        <source>Dense, fast fire and tougher bosses, worth more points.</source>
        <translation>Fogo denso e rápido e chefes mais duros, que valem mais pontos.</translation>
    </message>
    <message>
        <source>Your settings file was damaged. The settings in use replace it.</source>
        <translation>Seu arquivo de configurações estava danificado. As configurações em uso o substituem.</translation>
    </message>
    <message>
        <source>Your settings could not be read, so the defaults are in use.</source>
        <translation>Não foi possível ler suas configurações, então os padrões estão em uso.</translation>
    </message>
    <message>
        <source>Your settings could not be saved.</source>
        <translation>Não foi possível salvar suas configurações.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como o sistema</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”, which now has no key.</source>
        <translation>%1 foi tirada de “%2”, que ficou sem tecla.</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 foi tirada de “%2”.</translation>
    </message>
</context>
<context>
    <name>ShapeTool</name>
    <message>
        <source>Draw as</source>
        <translation>Desenhar como</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>A solid</source>
        <translation>Um sólido</translation>
    </message>
</context>
<context>
    <name>Shutdown</name>
    <message>
        <source>had to stop: %1</source>
        <translation>precisou parar: %1</translation>
    </message>
</context>
<context>
    <name>SignalCheck</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Você quis dizer &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Nothing sets the signal &quot;%1&quot;, so it is always 0.</source>
        <translation>Nada define o sinal &quot;%1&quot;, então ele é sempre 0.</translation>
    </message>
    <message>
        <source>Change it to &quot;%1&quot;</source>
        <translation>Mudar para &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; reads the signal &quot;%2&quot;, which nothing sets.</source>
        <translation>O padrão &quot;%1&quot; lê o sinal &quot;%2&quot;, que nada define.</translation>
    </message>
    <message>
        <source>The enemy type &quot;%1&quot; reads the signal &quot;%2&quot;, which nothing sets.</source>
        <translation>O tipo de inimigo &quot;%1&quot; lê o sinal &quot;%2&quot;, que nada define.</translation>
    </message>
    <message>
        <source>Nothing reads the signal &quot;%1&quot;, so setting it does nothing.</source>
        <translation>Nada lê o sinal &quot;%1&quot;, então defini-lo não tem efeito.</translation>
    </message>
</context>
<context>
    <name>Skill</name>
    <message>
        <source>Novice</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Regular</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experiente</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>The player cannot reach an exit.</source>
        <translation>O jogador não consegue chegar a uma saída.</translation>
    </message>
    <message>
        <source>The goal is to beat a boss, but no wave sends one.</source>
        <translation>O objetivo é derrotar um chefe, mas nenhuma onda envia um.</translation>
    </message>
    <message>
        <source>Whatever the player does, they are hit by tick %1.</source>
        <translation>Faça o que fizer, o jogador é atingido até o tick %1.</translation>
    </message>
    <message>
        <source>No route was found in time. The best attempt gets to tick %1.</source>
        <translation>Nenhuma rota foi encontrada a tempo. A melhor tentativa chega ao tick %1.</translation>
    </message>
    <message>
        <source>the route that the solver found does not play back; this is a fault in Gloam</source>
        <translation>a rota que o solucionador encontrou não se reproduz; isto é uma falha do Gloam</translation>
    </message>
    <message>
        <source>It is won without a hit at tick %1.</source>
        <translation>É vencida sem acertos no tick %1.</translation>
    </message>
    <message>
        <source>The player lasts to tick %1 without a hit.</source>
        <translation>O jogador dura até o tick %1 sem ser atingido.</translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation>A fase não tem jogador.</translation>
    </message>
    <message>
        <source>It was cancelled. The best attempt gets to tick %1.</source>
        <translation>A busca foi cancelada. A melhor tentativa chega ao tick %1.</translation>
    </message>
    <message>
        <source>The goal is to beat a boss, but the player has no shot or beam, and no boss runs out of time.</source>
        <translation>O objetivo é derrotar um chefe, mas o jogador não tem tiro nem feixe, e o tempo de nenhum chefe se esgota.</translation>
    </message>
    <message>
        <source>Without a bomb, no boss can be beaten: the player has no shot or beam, and no boss runs out of time.</source>
        <translation>Sem uma bomba, nenhum chefe pode ser derrotado: o jogador não tem tiro nem feixe, e o tempo de nenhum chefe se esgota.</translation>
    </message>
    <message>
        <source>Without a bomb, the player is hit by tick %1, whatever they do.</source>
        <translation>Sem uma bomba, o jogador é atingido até o tick %1, faça o que fizer.</translation>
    </message>
    <message>
        <source>The player lasts until time runs out at tick %1, without a hit.</source>
        <translation>O jogador dura até o tempo acabar no tick %1, sem ser atingido.</translation>
    </message>
    <message>
        <source>It is won without a hit at tick %1, but time runs out in at least one phase.</source>
        <translation>É vencida sem acertos no tick %1, mas o tempo acaba em pelo menos um estágio.</translation>
    </message>
    <message>
        <source>A run would last for more than an hour, which is too long to rate.</source>
        <translation>Uma partida duraria mais de uma hora, o que é longo demais para avaliar.</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>must be a sound</source>
        <translation>deve ser um som</translation>
    </message>
</context>
<context>
    <name>Soundtrack</name>
    <message>
        <source>The sound &quot;%1&quot; cannot be played: %2</source>
        <translation>Não é possível tocar o som &quot;%1&quot;: %2</translation>
    </message>
</context>
<context>
    <name>SplitTool</name>
    <message>
        <source>There is no wall here to split.</source>
        <translation>Não há parede aqui para dividir.</translation>
    </message>
    <message>
        <source>Split wall</source>
        <translation>Dividir parede</translation>
    </message>
    <message>
        <source>Click a wall to split it in two there.</source>
        <translation>Clique em uma parede para dividi-la em duas ali.</translation>
    </message>
</context>
<context>
    <name>Sprite</name>
    <message>
        <source>must be numbers of cells, such as 0-3, 2, 1</source>
        <translation>devem ser números de células, como 0-3, 2, 1</translation>
    </message>
    <message>
        <source>there is no cell %1: the last is %2</source>
        <translation>não há célula %1: a última é %2</translation>
    </message>
    <message>
        <source>lists more than the limit of %1</source>
        <translation>lista mais que o limite de %1</translation>
    </message>
    <message>
        <source>must be a picture</source>
        <translation>deve ser uma imagem</translation>
    </message>
    <message>
        <source>must be whole pixels</source>
        <translation>devem ser pixels inteiros</translation>
    </message>
    <message>
        <source>none fits in the picture of %1 × %2</source>
        <translation>nenhuma cabe na imagem de %1 × %2</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Place</source>
        <translation>Pôr</translation>
    </message>
    <message>
        <source>Click to place it. Esc cancels.</source>
        <translation>Clique para pôr. Esc cancela.</translation>
    </message>
</context>
<context>
    <name>StarterPhase</name>
    <message>
        <source>Spell card %1</source>
        <translation>Carta de feitiço %1</translation>
    </message>
</context>
<context>
    <name>StepCheck</name>
    <message>
        <source>A step of &quot;%1&quot; changes a look, but only a bullet has one. Put it inside a fire step.</source>
        <translation>Um passo de &quot;%1&quot; muda a aparência, mas só um projétil tem uma. Coloque-o dentro de um passo de disparo.</translation>
    </message>
    <message>
        <source>A step of &quot;%1&quot; waits for a wall, but only a bullet meets one. Put it inside a fire step.</source>
        <translation>Um passo de &quot;%1&quot; espera por uma parede, mas só um projétil encontra uma. Coloque-o dentro de um passo de disparo.</translation>
    </message>
    <message>
        <source>A bullet of &quot;%1&quot; waits for a wall, but it passes through walls.</source>
        <translation>Um projétil de &quot;%1&quot; espera por uma parede, mas atravessa paredes.</translation>
    </message>
</context>
<context>
    <name>StepClipboard</name>
    <message>
        <source>The clipboard’s text is no script: %1</source>
        <translation>O texto da área de transferência não é um script: %1</translation>
    </message>
    <message>
        <source>The clipboard holds no steps.</source>
        <translation>A área de transferência não contém passos.</translation>
    </message>
    <message>
        <source>Nothing was pasted: only an enemy can take the step “%1”.</source>
        <translation>Nada foi colado: só um inimigo pode executar o passo “%1”.</translation>
    </message>
</context>
<context>
    <name>StepStarters</name>
    <message>
        <source>Fire a laser</source>
        <translation>Disparar um laser</translation>
    </message>
    <message>
        <source>More shots</source>
        <translation>Mais disparos</translation>
    </message>
    <message>
        <source>A ring</source>
        <translation>Um anel</translation>
    </message>
    <message>
        <source>An aimed fan</source>
        <translation>Um leque mirado</translation>
    </message>
    <message>
        <source>Loose lasers</source>
        <translation>Lasers soltos</translation>
    </message>
    <message>
        <source>Curvy lasers</source>
        <translation>Lasers curvos</translation>
    </message>
    <message>
        <source>Familiars</source>
        <translation>Familiares</translation>
    </message>
    <message>
        <source>An unseen carrier</source>
        <translation>Um portador invisível</translation>
    </message>
    <message>
        <source>Motion and looks</source>
        <translation>Movimento e aparência</translation>
    </message>
    <message>
        <source>Logic and signals</source>
        <translation>Lógica e sinais</translation>
    </message>
    <message>
        <source>Wait until</source>
        <translation>Esperar até</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Inimigo</translation>
    </message>
    <message>
        <source>You shall not pass.</source>
        <translation>Você não passará.</translation>
    </message>
</context>
<context>
    <name>StepSummary</name>
    <message>
        <source>%1 at the player</source>
        <translation>%1 no jogador</translation>
    </message>
    <message>
        <source>Wait %1</source>
        <translation>Esperar %1</translation>
    </message>
    <message>
        <source>Repeat × %1</source>
        <translation>Repetir × %1</translation>
    </message>
    <message>
        <source>Repeat for ever</source>
        <translation>Repetir para sempre</translation>
    </message>
    <message>
        <source>Call “%1”</source>
        <translation>Chamar “%1”</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Definir %1</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Fire a ring of %1</source>
        <translation>Disparar um anel de %1</translation>
    </message>
    <message>
        <source>Fire a fan of %1</source>
        <translation>Disparar um leque de %1</translation>
    </message>
    <message>
        <source>Fire a line of %1</source>
        <translation>Disparar uma linha de %1</translation>
    </message>
    <message>
        <source>Fire a spray of %1</source>
        <translation>Disparar um jato de %1</translation>
    </message>
    <message>
        <source>Fire a spiral of %1</source>
        <translation>Disparar uma espiral de %1</translation>
    </message>
    <message>
        <source>Fire a polygon</source>
        <translation>Disparar um polígono</translation>
    </message>
    <message>
        <source>Draw a star</source>
        <translation>Traçar uma estrela</translation>
    </message>
    <message>
        <source>Fire an image</source>
        <translation>Disparar uma imagem</translation>
    </message>
    <message>
        <source>Fire %1 from outside</source>
        <translation>Disparar %1 de fora</translation>
    </message>
    <message>
        <source>Turn %1 a tick</source>
        <translation>Virar %1 por tick</translation>
    </message>
    <message>
        <source>Turn to the player</source>
        <translation>Virar para o jogador</translation>
    </message>
    <message>
        <source>Turn to %1</source>
        <translation>Virar para %1</translation>
    </message>
    <message>
        <source>Turn by %1</source>
        <translation>Virar %1</translation>
    </message>
    <message>
        <source>Change speed by %1 a tick</source>
        <translation>Mudar a velocidade em %1 por tick</translation>
    </message>
    <message>
        <source>Change speed to %1</source>
        <translation>Mudar a velocidade para %1</translation>
    </message>
    <message>
        <source>Change speed by %1</source>
        <translation>Mudar a velocidade em %1</translation>
    </message>
    <message>
        <source>%1, over %2</source>
        <translation>%1, durante %2</translation>
    </message>
    <message>
        <source>Turn to %1 from the player</source>
        <translation>Virar para %1 a partir do jogador</translation>
    </message>
    <message>
        <source>Turn to %1 from the last shot</source>
        <translation>Virar para %1 a partir do último tiro</translation>
    </message>
    <message>
        <source>Change speed to the last shot’s plus %1</source>
        <translation>Mudar a velocidade para a do último tiro mais %1</translation>
    </message>
    <message>
        <source>Start “%1”</source>
        <translation>Iniciar “%1”</translation>
    </message>
    <message>
        <source>%1, and go on</source>
        <translation>%1, e prosseguir</translation>
    </message>
    <message>
        <source>Chase the player on sight</source>
        <translation>Perseguir o jogador ao vê-lo</translation>
    </message>
    <message>
        <source>Chase the player</source>
        <translation>Perseguir o jogador</translation>
    </message>
    <message>
        <source>Wait until %1</source>
        <translation>Esperar até %1</translation>
    </message>
    <message>
        <source>Say “%1”</source>
        <translation>Dizer “%1”</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>Se %1</translation>
    </message>
    <message>
        <source>Signal %1</source>
        <translation>Sinalizar %1</translation>
    </message>
    <message>
        <source>Move to %1, %2</source>
        <translation>Mover para %1, %2</translation>
    </message>
    <message>
        <source>Fire a laser</source>
        <translation>Disparar um laser</translation>
    </message>
    <message>
        <source>%1 lasers</source>
        <translation>%1 lasers</translation>
    </message>
    <message>
        <source>%1, as “%2”</source>
        <translation>%1, como “%2”</translation>
    </message>
    <message>
        <source>%1, with the sound “%2”</source>
        <translation>%1, com o som “%2”</translation>
    </message>
</context>
<context>
    <name>StyleRow</name>
    <message>
        <source>Clear the style</source>
        <translation>Limpar o estilo</translation>
    </message>
</context>
<context>
    <name>Svg</name>
    <message>
        <source>the conditions of objects</source>
        <translation>as condições dos objetos</translation>
    </message>
    <message>
        <source>hidden zones</source>
        <translation>zonas ocultas</translation>
    </message>
    <message>
        <source>tile layers past a million cells</source>
        <translation>camadas de tiles além de um milhão de células</translation>
    </message>
    <message>
        <source>walls and polygons that are unseen in play</source>
        <translation>paredes e polígonos invisíveis no jogo</translation>
    </message>
</context>
<context>
    <name>TextRow</name>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>Shift+Enter começa uma nova linha.</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Type the text above the canvas. Click to place it, or drag to size it too.</source>
        <translation>Digite o texto acima da tela. Clique para colocá-lo, ou arraste para definir também o tamanho.</translation>
    </message>
    <message>
        <source>Place text</source>
        <translation>Colocar texto</translation>
    </message>
</context>
<context>
    <name>TileGrid</name>
    <message>
        <source>the cells have no area</source>
        <translation>as células não têm área</translation>
    </message>
</context>
<context>
    <name>Tiled</name>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>the map needs a &quot;tilewidth&quot; and a &quot;tileheight&quot; above 0</source>
        <translation>o mapa precisa de &quot;tilewidth&quot; e &quot;tileheight&quot; acima de 0</translation>
    </message>
    <message>
        <source>everything was moved by (%1, %2) to lie inside the arena</source>
        <translation>tudo foi movido em (%1, %2) para ficar dentro da arena</translation>
    </message>
    <message>
        <source>the template &quot;%1&quot; is not beside the map</source>
        <translation>o modelo &quot;%1&quot; não está junto do mapa</translation>
    </message>
    <message>
        <source>this is no kind of layer that Tiled has</source>
        <translation>o Tiled não tem esse tipo de camada</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; is kept only as a custom one, as it does not suit the field of that name (%2)</source>
        <translation>a propriedade &quot;%1&quot; foi mantida só como dado próprio, pois não serve para o campo de mesmo nome (%2)</translation>
    </message>
    <message>
        <source>its tiles do not match its width and height</source>
        <translation>seus tiles não correspondem à largura e à altura</translation>
    </message>
    <message>
        <source>its packed tiles are damaged</source>
        <translation>seus tiles compactados estão danificados</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;</source>
        <translation>camada &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>&quot;%1&quot; não é um número</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point such as 10,20</source>
        <translation>&quot;%1&quot; não é um ponto como 10,20</translation>
    </message>
    <message>
        <source>the template holds no object</source>
        <translation>o modelo não contém nenhum objeto</translation>
    </message>
    <message>
        <source>the map&apos;s pictures are past the limit of %1 a side, or %2 megapixels together</source>
        <translation>as imagens do mapa passam do limite de %1 por lado, ou de %2 megapixels juntas</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is left out: %2</source>
        <translation>a imagem &quot;%1&quot; foi omitida: %2</translation>
    </message>
    <message>
        <source>its data is damaged</source>
        <translation>seus dados estão danificados</translation>
    </message>
    <message>
        <source>tiles that are in no tileset</source>
        <translation>tiles que não estão em nenhum tileset</translation>
    </message>
    <message>
        <source>a layer&apos;s tilesets have more tiles than the limit of %1</source>
        <translation>os tilesets de uma camada têm mais tiles que o limite de %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a tile</source>
        <translation>&quot;%1&quot; não é o número de um tile</translation>
    </message>
    <message>
        <source>its tiles lie more than %1 cells from the origin</source>
        <translation>seus tiles ficam a mais de %1 células da origem</translation>
    </message>
    <message>
        <source>its tiles are packed with &quot;%1&quot;, which is not zlib, gzip or zstd</source>
        <translation>seus tiles estão compactados com &quot;%1&quot;, que não é zlib, gzip nem zstd</translation>
    </message>
    <message>
        <source>the map is %1 × %2 pixels; the limit is %3 a side</source>
        <translation>o mapa tem %1 × %2 pixels; o limite é %3 por lado</translation>
    </message>
    <message>
        <source>the art of hidden layers</source>
        <translation>a arte de camadas ocultas</translation>
    </message>
    <message>
        <source>the parallax of layers</source>
        <translation>a paralaxe de camadas</translation>
    </message>
    <message>
        <source>the blend modes of layers</source>
        <translation>os modos de mesclagem de camadas</translation>
    </message>
    <message>
        <source>this is not a tileset</source>
        <translation>isto não é um tileset</translation>
    </message>
    <message>
        <source>there are more custom properties than the limit of %1</source>
        <translation>há mais propriedades personalizadas que o limite de %1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>esse arquivo não existe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, not %2</source>
        <translation>&quot;%1&quot; deve ser um número inteiro, e não %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour</source>
        <translation>&quot;%1&quot; não é uma cor</translation>
    </message>
    <message>
        <source>the orientation &quot;%1&quot; is not one of: %2</source>
        <translation>a orientação &quot;%1&quot; não é uma destas: %2</translation>
    </message>
    <message>
        <source>the files that the map names are larger together than the limit of %1 MiB</source>
        <translation>os arquivos que o mapa cita, juntos, passam do limite de %1 MiB</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is left out, with whatever it marks as solid: %2</source>
        <translation>o tileset &quot;%1&quot; foi omitido, com o que ele marca como sólido: %2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>o arquivo está vazio</translation>
    </message>
    <message>
        <source>nothing in the map is called &quot;%1&quot; now, so your choice for it (%2) is dropped</source>
        <translation>nada no mapa se chama &quot;%1&quot; agora, então a sua escolha (%2) foi descartada</translation>
    </message>
    <message>
        <source>a layer has more different tiles than the limit of %1</source>
        <translation>uma camada tem mais tiles diferentes que o limite de %1</translation>
    </message>
    <message>
        <source>a solid lies too far away to be measured</source>
        <translation>um sólido está longe demais para ser medido</translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message>
        <source>Bullets: %L1</source>
        <translation>Projéteis: %L1</translation>
    </message>
    <message>
        <source>Peak: %L1</source>
        <translation>Pico: %L1</translation>
    </message>
    <message>
        <source>Clearance: %L1 px at the tightest</source>
        <translation>Folga: %L1 px no ponto mais apertado</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Lig.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desligado</translation>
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
        <translation>Perigo</translation>
    </message>
    <message>
        <source>%L1 hits a second</source>
        <translation>%L1 acertos por segundo</translation>
    </message>
</context>
<context>
    <name>TitleScreen</name>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Próxima: %1</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>Scores and replays</source>
        <translation>Pontuações e replays</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Mais jogos</translation>
    </message>
</context>
<context>
    <name>TokenTool</name>
    <message>
        <source>The player is on a hidden or locked layer.</source>
        <translation>O jogador está em uma camada oculta ou bloqueada.</translation>
    </message>
    <message>
        <source>Click to place a token. Choose its kind above the canvas.</source>
        <translation>Clique para pôr uma peça. Escolha o tipo acima da tela.</translation>
    </message>
    <message>
        <source>Place token</source>
        <translation>Pôr peça</translation>
    </message>
</context>
<context>
    <name>TouchControls</name>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>Tracing</name>
    <message>
        <source>the picture is damaged</source>
        <translation>a imagem está danificada</translation>
    </message>
    <message>
        <source>the picture seems to be drawn in light lines, so its light areas are solid</source>
        <translation>a imagem parece desenhada em linhas claras, então suas áreas claras são sólidas</translation>
    </message>
    <message>
        <source>specks</source>
        <translation>manchinhas</translation>
    </message>
    <message>
        <source>at this scale the arena would be %1 × %2; a side must be from 1 to %3</source>
        <translation>nesta escala a arena teria %1 × %2; um lado deve ter de 1 a %3</translation>
    </message>
    <message>
        <source>there is nothing to trace: the picture needs both dark and light areas</source>
        <translation>não há o que vetorizar: a imagem precisa de áreas escuras e claras</translation>
    </message>
    <message>
        <source>the corridors are narrow at this scale, so the player is smaller than usual</source>
        <translation>os corredores são estreitos nesta escala, então o jogador é menor que o normal</translation>
    </message>
    <message>
        <source>there is nothing to trace at this threshold: try one from %1 to %2</source>
        <translation>não há o que vetorizar com este limiar: tente um de %1 a %2</translation>
    </message>
    <message>
        <source>there is nothing to trace but specks of less than %1 pixels</source>
        <translation>não há o que vetorizar além de manchinhas com menos de %1 pixels</translation>
    </message>
</context>
<context>
    <name>Unit</name>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>ticks</translation>
    </message>
    <message>
        <source>px/tick</source>
        <translation>px/tick</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
</context>
<context>
    <name>Validator</name>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>aninhado além do limite de %1</translation>
    </message>
    <message>
        <source>must be a finite number</source>
        <translation>deve ser um número finito</translation>
    </message>
    <message>
        <source>must be from %1 to %2, not %3</source>
        <translation>deve ser de %1 a %2, não %3</translation>
    </message>
    <message>
        <source>needs at least %1 points, and has %2</source>
        <translation>precisa de pelo menos %1 pontos, e tem %2</translation>
    </message>
    <message>
        <source>must have a value</source>
        <translation>deve ter um valor</translation>
    </message>
    <message>
        <source>the images have %1 megapixels together; the limit is %2</source>
        <translation>as imagens somam %1 megapixels; o limite é %2</translation>
    </message>
</context>
<context>
    <name>ValueReader</name>
    <message>
        <source>must be two numbers, such as [10, 20]</source>
        <translation>devem ser dois números, como [10, 20]</translation>
    </message>
    <message>
        <source>must be two opposite corners, such as [[0, 0], [100, 50]]</source>
        <translation>devem ser dois cantos opostos, como [[0, 0], [100, 50]]</translation>
    </message>
    <message>
        <source>must be a colour such as &quot;#ffd9a0&quot;, not &quot;%1&quot;</source>
        <translation>deve ser uma cor como &quot;#ffd9a0&quot;, não &quot;%1&quot;</translation>
    </message>
    <message>
        <source>must be a number, or an expression in quotation marks</source>
        <translation>deve ser um número, ou uma expressão entre aspas</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>aparece duas vezes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>&quot;%1&quot; não é um destes: %2</translation>
    </message>
    <message>
        <source>must be one value, or one for each difficulty, such as [2, 3, 5]</source>
        <translation>deve ser um valor, ou um para cada dificuldade, como [2, 3, 5]</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation>Vê mais de perto</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>See more</source>
        <translation>Vê mais</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Tamanho real</translation>
    </message>
    <message>
        <source>Zoom to 100%</source>
        <translation>Zoom de 100%</translation>
    </message>
    <message>
        <source>&amp;Fit the level</source>
        <translation>Enquadrar a &amp;fase</translation>
    </message>
    <message>
        <source>Show the whole arena</source>
        <translation>Mostra a arena inteira</translation>
    </message>
    <message>
        <source>Fit the &amp;selection</source>
        <translation>Enquadrar a &amp;seleção</translation>
    </message>
    <message>
        <source>Zoom to the selected objects</source>
        <translation>Aproxima os objetos selecionados</translation>
    </message>
    <message>
        <source>&amp;Lighting</source>
        <translation>&amp;Iluminação</translation>
    </message>
    <message>
        <source>Show light and shadow, or everything at full brightness</source>
        <translation>Mostra luz e sombra, ou tudo com brilho total</translation>
    </message>
    <message>
        <source>&amp;Probe light</source>
        <translation>&amp;Luz de sonda</translation>
    </message>
    <message>
        <source>Carry a light at the pointer, to find leaks</source>
        <translation>Leva uma luz no ponteiro, para achar vazamentos</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grade</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>Mostra a grade</translation>
    </message>
    <message>
        <source>&amp;Markers</source>
        <translation>&amp;Marcadores</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Encaixar na grade</translation>
    </message>
    <message>
        <source>Put points on the grid</source>
        <translation>Põe os pontos na grade</translation>
    </message>
    <message>
        <source>Snap to walls</source>
        <translation>Encaixar nas paredes</translation>
    </message>
    <message>
        <source>Catch on vertices, crossings, midpoints and edges</source>
        <translation>Prende em vértices, cruzamentos, pontos médios e arestas</translation>
    </message>
    <message>
        <source>Snap to angles</source>
        <translation>Encaixar em ângulos</translation>
    </message>
    <message>
        <source>Catch on multiples of 15°</source>
        <translation>Prende em múltiplos de 15°</translation>
    </message>
    <message>
        <source>Keep joints</source>
        <translation>Manter as junções</translation>
    </message>
    <message>
        <source>Move the ends of walls that meet together</source>
        <translation>Move juntas as pontas das paredes que se encontram</translation>
    </message>
    <message>
        <source>Mark lights, waves, fireworks, paths and regions</source>
        <translation>Marca luzes, ondas, fogos, caminhos e regiões</translation>
    </message>
</context>
<context>
    <name>VttExporter</name>
    <message>
        <source>shapes that let light through, other than windows</source>
        <translation>formas que deixam a luz passar, exceto janelas</translation>
    </message>
    <message>
        <source>doors that stand open</source>
        <translation>portas que ficam abertas</translation>
    </message>
    <message>
        <source>the motion and conditions of props</source>
        <translation>o movimento e as condições dos adereços</translation>
    </message>
</context>
<context>
    <name>VttImporter</name>
    <message>
        <source>must be a colour such as &quot;ffffad58&quot;</source>
        <translation>deve ser uma cor como &quot;ffffad58&quot;</translation>
    </message>
    <message>
        <source>walls of no length</source>
        <translation>paredes sem comprimento</translation>
    </message>
    <message>
        <source>the map&apos;s ambient light is white, which would hide every light; it is now %1</source>
        <translation>a luz ambiente do mapa é branca, o que esconderia todas as luzes; agora é %1</translation>
    </message>
    <message>
        <source>walls that lie wholly outside the map</source>
        <translation>paredes inteiramente fora do mapa</translation>
    </message>
    <message>
        <source>open portals became windows, which the player cannot pass (%1)</source>
        <translation>portais abertos viraram janelas, pelas quais o jogador não passa (%1)</translation>
    </message>
    <message>
        <source>lights of intensity up to %1 would wash the map out, so all were turned down</source>
        <translation>luzes de intensidade até %1 deixariam o mapa estourado, então todas foram reduzidas</translation>
    </message>
</context>
<context>
    <name>WallCheck</name>
    <message>
        <source>A wall lies exactly on another.</source>
        <translation>Uma parede está exatamente sobre outra.</translation>
    </message>
    <message>
        <source>A polygon lies exactly on another.</source>
        <translation>Um polígono está exatamente sobre outro.</translation>
    </message>
    <message>
        <source>Close the gap</source>
        <translation>Fechar o vão</translation>
    </message>
    <message>
        <source>A wall ends %L1 px short, and light leaks through.</source>
        <translation>Faltam %L1 px na ponta de uma parede, e a luz vaza.</translation>
    </message>
    <message>
        <source>A wall has no length.</source>
        <translation>Uma parede não tem comprimento.</translation>
    </message>
    <message>
        <source>A wall has the same point twice in a row.</source>
        <translation>Uma parede tem o mesmo ponto duas vezes seguidas.</translation>
    </message>
    <message>
        <source>Remove the wall</source>
        <translation>Remover a parede</translation>
    </message>
    <message>
        <source>Remove the repeat</source>
        <translation>Remover a repetição</translation>
    </message>
    <message>
        <source>Remove the copy</source>
        <translation>Remover a cópia</translation>
    </message>
    <message>
        <source>A polygon crosses itself.</source>
        <translation>Um polígono cruza a si mesmo.</translation>
    </message>
</context>
<context>
    <name>WallIndex</name>
    <message>
        <source>the walls have too many crossings; the limit is %1</source>
        <translation>as paredes têm cruzamentos demais; o limite é %1</translation>
    </message>
    <message>
        <source>the outlines of the solid walls have too many sides; the limit is %1</source>
        <translation>os contornos das paredes sólidas têm lados demais; o limite é %1</translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Click the next point. Enter finishes, Backspace steps back, Esc cancels. Shift holds 15°.</source>
        <translation>Clique no próximo ponto. Enter conclui, Backspace volta um, Esc cancela. Shift trava em 15°.</translation>
    </message>
    <message>
        <source>Drag to draw a wall, or click to start a chain. Ctrl suspends snapping.</source>
        <translation>Arraste para desenhar uma parede, ou clique para começar uma cadeia. Ctrl suspende o encaixe.</translation>
    </message>
    <message>
        <source>Draw wall</source>
        <translation>Desenhar parede</translation>
    </message>
</context>
<context>
    <name>WaveCheck</name>
    <message>
        <source>A wave sends no enemy.</source>
        <translation>Uma onda não envia nenhum inimigo.</translation>
    </message>
    <message>
        <source>A wave sends no enemy on some difficulties (%1).</source>
        <translation>Uma onda não envia nenhum inimigo em algumas dificuldades (%1).</translation>
    </message>
    <message>
        <source>The goal is to beat a boss, but none comes (%1).</source>
        <translation>O objetivo é derrotar um chefe, mas nenhum aparece (%1).</translation>
    </message>
    <message>
        <source>The boss &quot;%1&quot; can leave unbeaten, and then the level can never be won.</source>
        <translation>O chefe &quot;%1&quot; pode ir embora sem ser derrotado, e então a fase nunca poderá ser vencida.</translation>
    </message>
    <message>
        <source>A script runs away: %1</source>
        <translation>Um script sai do controle: %1</translation>
    </message>
    <message>
        <source>Phase %1 of &quot;%2&quot; never ends: it has to be survived, and has no time limit.</source>
        <translation>O estágio %1 de &quot;%2&quot; nunca termina: é de sobrevivência e não tem limite de tempo.</translation>
    </message>
    <message>
        <source>Two spell cards are named &quot;%1&quot;.</source>
        <translation>Duas cartas de feitiço se chamam &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The boss &quot;%1&quot; cannot be beaten: the player has no shot or beam, and not all of its phases have a time limit.</source>
        <translation>O chefe &quot;%1&quot; não pode ser derrotado: o jogador não tem tiro nem feixe, e nem todos os estágios dele têm limite de tempo.</translation>
    </message>
    <message>
        <source>Phase %1 of &quot;%2&quot; is skipped, because no hit leaves the enemy within its fraction of health (%3).</source>
        <translation>O estágio %1 de &quot;%2&quot; é pulado, porque nenhum acerto deixa o inimigo dentro da sua fração da vida (%3).</translation>
    </message>
    <message>
        <source>Phase %1 of &quot;%2&quot; never plays, because phase %3 begins at the same fraction of health.</source>
        <translation>O estágio %1 de &quot;%2&quot; nunca acontece, porque o estágio %3 começa na mesma fração da vida.</translation>
    </message>
    <message>
        <source>Phase %1 of &quot;%2&quot; never plays, because no phase leads to it.</source>
        <translation>O estágio %1 de &quot;%2&quot; nunca acontece, porque nenhum estágio leva a ele.</translation>
    </message>
</context>
<context>
    <name>WaveTool</name>
    <message>
        <source>Enemy</source>
        <translation>Inimigo</translation>
    </message>
    <message>
        <source>flyer</source>
        <translation>voador</translation>
    </message>
    <message>
        <source>Click where a wave of enemies appears, or drag out its path.</source>
        <translation>Clique onde uma onda de inimigos surge, ou arraste para traçar o caminho dela.</translation>
    </message>
    <message>
        <source>Place wave</source>
        <translation>Pôr onda</translation>
    </message>
</context>
<context>
    <name>Wires</name>
    <message>
        <source>A wire starts at a zone, or at a wave of guards.</source>
        <translation>Um fio começa em uma zona ou em uma onda de guardas.</translation>
    </message>
    <message>
        <source>The player cannot be driven by a wire.</source>
        <translation>O jogador não pode ser acionado por um fio.</translation>
    </message>
    <message>
        <source>A formula reads “%1”</source>
        <translation>Uma fórmula lê “%1”</translation>
    </message>
    <message>
        <source>Moves while “%1” is on</source>
        <translation>Move-se enquanto “%1” está ligado</translation>
    </message>
    <message>
        <source>Moves while “%1” is off</source>
        <translation>Move-se enquanto “%1” está desligado</translation>
    </message>
    <message>
        <source>Present while “%1” is on</source>
        <translation>Presente enquanto “%1” está ligado</translation>
    </message>
    <message>
        <source>Present while “%1” is off</source>
        <translation>Presente enquanto “%1” está desligado</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>%1 está ligado</translation>
    </message>
    <message>
        <source>%1 is off</source>
        <translation>%1 está desligado</translation>
    </message>
    <message>
        <source>Forced: %1</source>
        <translation>Forçado: %1</translation>
    </message>
    <message>
        <source>Any of these could drive the others. Use the Wire tool to say which.</source>
        <translation>Qualquer um destes poderia acionar os outros. Use a ferramenta Fio para dizer qual.</translation>
    </message>
    <message>
        <source>The selection has no wires.</source>
        <translation>A seleção não tem fios.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Wire the selected switch, zone or guard to the other selected objects</source>
        <translation>Conectar o interruptor, a zona ou o guarda selecionado aos outros objetos selecionados</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Remove the wires between the selected objects, or all those of one object</source>
        <translation>Remover os fios entre os objetos selecionados, ou todos os de um objeto</translation>
    </message>
    <message>
        <source>Lead the wire to what it is to drive. Esc cancels.</source>
        <translation>Leve o fio até o que ele deve acionar. Esc cancela.</translation>
    </message>
    <message>
        <source>Drag from a zone or a guard to any object. Right-click a wire to change or remove it.</source>
        <translation>Arraste de uma zona ou de um guarda até qualquer objeto. Clique com o botão direito em um fio para alterá-lo ou removê-lo.</translation>
    </message>
    <message>
        <source>Needs all of its conditions</source>
        <translation>Exige todas as condições</translation>
    </message>
    <message>
        <source>Needs any of its conditions</source>
        <translation>Exige qualquer uma das condições</translation>
    </message>
    <message>
        <source>Change wire</source>
        <translation>Alterar fio</translation>
    </message>
    <message>
        <source>Remove wire</source>
        <translation>Remover fio</translation>
    </message>
    <message>
        <source>“%1” is part of the formula “%2”. Change that in the inspector.</source>
        <translation>“%1” faz parte da fórmula “%2”. Altere-a no inspetor.</translation>
    </message>
</context>
<context>
    <name>Wiring</name>
    <message>
        <source>steps that read this signal also have a variable “%1”</source>
        <translation>passos que leem este sinal também têm uma variável “%1”</translation>
    </message>
</context>
<context>
    <name>Workbench</name>
    <message>
        <source>The current layer is hidden or locked.</source>
        <translation>A camada atual está oculta ou bloqueada.</translation>
    </message>
    <message>
        <source>The selection is on a locked layer.</source>
        <translation>A seleção está em uma camada bloqueada.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Alterar %1</translation>
    </message>
    <message>
        <source>%1 px   %2</source>
        <translation>%1 px   %2</translation>
    </message>
</context>
<context>
    <name>World</name>
    <message>
        <source>a wall drawn during a run needs an id of its own, not %1</source>
        <translation>uma parede desenhada durante a partida precisa de um id próprio, não %1</translation>
    </message>
    <message>
        <source>a wall drawn during a run cannot have a condition</source>
        <translation>uma parede desenhada durante a partida não pode ter condição</translation>
    </message>
</context>
<context>
    <name>Xml</name>
    <message>
        <source>line %1</source>
        <translation>linha %1</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>aninhado além do limite de %1</translation>
    </message>
    <message>
        <source>the file has more elements and attributes than the limit of %1</source>
        <translation>o arquivo tem mais elementos e atributos que o limite de %1</translation>
    </message>
    <message>
        <source>the XML is larger than the limit of %1 MiB</source>
        <translation>o XML é maior que o limite de %1 MiB</translation>
    </message>
</context>
<context>
    <name>ZoneTitle</name>
    <message>
        <source>Switch “%1”</source>
        <translation>Interruptor “%1”</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>Teletransporte</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Ponto de retorno</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Esteira</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Placa</translation>
    </message>
</context>
<context>
    <name>ZoneTool</name>
    <message>
        <source>Click the next corner. Enter or the first corner finishes, Backspace steps back, Esc cancels.</source>
        <translation>Clique no próximo vértice. Enter ou o primeiro vértice conclui, Backspace volta um, Esc cancela.</translation>
    </message>
    <message>
        <source>Drag out a zone, or click its corners. Choose what it does above the canvas.</source>
        <translation>Arraste para criar uma zona, ou clique nos cantos. Escolha o que ela faz acima da tela.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Perigo</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Ponto de retorno</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>Teletransporte</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Esteira</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Lama</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>Funciona como</translation>
    </message>
    <message>
        <source>Draw zone</source>
        <translation>Desenhar zona</translation>
    </message>
</context>
<context>
    <name>gloam::AssetList</name>
    <message>
        <source>Sprites and sounds</source>
        <translation>Sprites e sons</translation>
    </message>
    <message>
        <source>Drop pictures, sprite sheets and sounds (WAV, Ogg, MP3) here, or press +.</source>
        <translation>Solte aqui imagens, folhas de sprites e sons (WAV, Ogg, MP3), ou pressione +.</translation>
    </message>
</context>
<context>
    <name>gloam::AssetSources</name>
    <message>
        <source>“%1” was not reloaded: %2</source>
        <translation>“%1” não foi recarregado: %2</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Recarregar %1</translation>
    </message>
</context>
<context>
    <name>gloam::AssetsPanel</name>
    <message>
        <source>It is on a hidden layer.</source>
        <translation>Está em uma camada oculta.</translation>
    </message>
    <message>
        <source>“%1” was reloaded.</source>
        <translation>“%1” foi recarregado.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Replace with a file…</source>
        <translation>Substituir por um arquivo…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Place as a prop</source>
        <translation>Colocar como adereço</translation>
    </message>
    <message>
        <source>Use as the backdrop</source>
        <translation>Usar como fundo</translation>
    </message>
    <message>
        <source>Set backdrop</source>
        <translation>Definir o fundo</translation>
    </message>
    <message>
        <source>Stop watching its file</source>
        <translation>Parar de acompanhar o arquivo</translation>
    </message>
    <message>
        <source>Remove all unused</source>
        <translation>Remover todos sem uso</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Mais comandos</translation>
    </message>
    <message>
        <source>The size of all the level’s sprites and sounds, and the limit on that</source>
        <translation>O tamanho de todos os sprites e sons da fase, e o limite para ele</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importar arquivos</translation>
    </message>
    <message>
        <source>The file could not be added.</source>
        <translation>Não foi possível adicionar o arquivo.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>It reloads when %1 changes.</source>
        <translation>É recarregado quando %1 muda.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Sem uso</translation>
    </message>
    <message>
        <source>Used by (%L1)</source>
        <translation>Usado por (%L1)</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renomear %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Substituir %1</translation>
    </message>
    <message>
        <source>Its uses went with it: %L1. Undo brings them back.</source>
        <translation>Seus usos foram removidos junto: %L1. Desfazer os traz de volta.</translation>
    </message>
    <message>
        <source>These files were reloaded: %1</source>
        <translation>Estes arquivos foram recarregados: %1</translation>
    </message>
</context>
<context>
    <name>gloam::Autosave</name>
    <message>
        <source>cannot write in this folder</source>
        <translation>não é possível gravar nesta pasta</translation>
    </message>
</context>
<context>
    <name>gloam::BindingButton</name>
    <message>
        <source>Press a key…</source>
        <translation>Pressione uma tecla…</translation>
    </message>
    <message>
        <source>Press a button…</source>
        <translation>Pressione um botão…</translation>
    </message>
</context>
<context>
    <name>gloam::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Tela da fase</translation>
    </message>
</context>
<context>
    <name>gloam::CommandList</name>
    <message>
        <source>Find a command</source>
        <translation>Buscar um comando</translation>
    </message>
    <message>
        <source>No command matches “%1”.</source>
        <translation>Nenhum comando corresponde a “%1”.</translation>
    </message>
</context>
<context>
    <name>gloam::Commands</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>That key cannot be a shortcut, as it has no name.</source>
        <translation>Essa tecla não pode ser um atalho, pois não tem nome.</translation>
    </message>
    <message>
        <source>The arrows are kept for nudging the selection and moving the pointer.</source>
        <translation>As setas são reservadas para deslocar a seleção e mover o ponteiro.</translation>
    </message>
    <message>
        <source>%1 is kept for panning and for clicking by keyboard.</source>
        <translation>A tecla %1 é reservada para mover a vista e clicar pelo teclado.</translation>
    </message>
    <message>
        <source>%1 is kept for finishing or taking back what is being drawn.</source>
        <translation>A tecla %1 é reservada para concluir ou desfazer o que está sendo desenhado.</translation>
    </message>
    <message>
        <source>%1 is kept for reaching controls and menus by keyboard.</source>
        <translation>A tecla %1 é reservada para chegar aos controles e menus pelo teclado.</translation>
    </message>
</context>
<context>
    <name>gloam::ControlsPage</name>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Other key</source>
        <translation>Outra tecla</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Controle</translation>
    </message>
    <message>
        <source>Choose a box, then press the key or button. Delete or a right click clears one. Esc always pauses or goes back, and the left stick always steers.</source>
        <translation>Escolha uma caixa e pressione a tecla ou o botão. Delete ou o botão direito a limpa. Esc sempre pausa ou volta, e o analógico esquerdo sempre conduz.</translation>
    </message>
    <message>
        <source>Restore default controls</source>
        <translation>Restaurar os controles padrão</translation>
    </message>
</context>
<context>
    <name>gloam::DangerBar</name>
    <message>
        <source>Danger map for ticks</source>
        <translation>Mapa de perigo dos ticks</translation>
    </message>
    <message>
        <source>First tick of the danger map</source>
        <translation>Primeiro tick do mapa de perigo</translation>
    </message>
    <message>
        <source>Last tick of the danger map</source>
        <translation>Último tick do mapa de perigo</translation>
    </message>
    <message>
        <source>Tint each place by how often a player standing there would be hit</source>
        <translation>Colore cada lugar conforme a frequência com que um jogador parado ali seria atingido</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Fire is aimed along the route.</source>
        <translation>Os tiros miram ao longo da rota.</translation>
    </message>
    <message>
        <source>Fire is aimed at the player&apos;s start.</source>
        <translation>Os tiros miram o início do jogador.</translation>
    </message>
    <message>
        <source>up to %L1% of the time</source>
        <translation>até %L1% do tempo</translation>
    </message>
</context>
<context>
    <name>gloam::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>level</source>
        <translation>fase</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recarregar</translation>
    </message>
    <message>
        <source>this level was imported from that file; choose another name</source>
        <translation>esta fase foi importada desse arquivo; escolha outro nome</translation>
    </message>
</context>
<context>
    <name>gloam::EditorWindow</name>
    <message>
        <source>&amp;Playtest</source>
        <translation>&amp;Testar</translation>
    </message>
    <message>
        <source>Play the level here; Esc comes back</source>
        <translation>Joga a fase aqui; Esc volta</translation>
    </message>
    <message>
        <source>Play from &amp;here</source>
        <translation>Jogar &amp;daqui</translation>
    </message>
    <message>
        <source>Start pa&amp;ge</source>
        <translation>&amp;Página inicial</translation>
    </message>
    <message>
        <source>Examples and recent files; Esc comes back</source>
        <translation>Exemplos e arquivos recentes; Esc volta</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Con&amp;figurações…</translation>
    </message>
    <message>
        <source>Keys, shortcuts, difficulty, sound and language</source>
        <translation>Teclas, atalhos, dificuldade, som e idioma</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>Fecha o editor</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>Buscar &amp;comando…</translation>
    </message>
    <message>
        <source>Run any command by its name</source>
        <translation>Executa qualquer comando pelo nome</translation>
    </message>
    <message>
        <source>&amp;About Gloam</source>
        <translation>&amp;Sobre o Gloam</translation>
    </message>
    <message>
        <source>The version and the licence</source>
        <translation>A versão e a licença</translation>
    </message>
    <message>
        <source>About Gloam</source>
        <translation>Sobre o Gloam</translation>
    </message>
    <message>
        <source>Gloam %1

A level editor and simulator for maze and bullet-hell games.
Free software under the MIT licence.</source>
        <translation>Gloam %1

Um editor de fases e simulador para jogos de labirinto e bullet hell.
Software livre sob a licença MIT.</translation>
    </message>
    <message>
        <source>The level cannot be played.</source>
        <translation>A fase não pode ser jogada.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Read and search the manual</source>
        <translation>Ler e pesquisar o manual</translation>
    </message>
    <message>
        <source>Play on from the playhead, with a moment of safety</source>
        <translation>Continuar do cursor, com um momento de segurança</translation>
    </message>
</context>
<context>
    <name>gloam::EnemyPanel</name>
    <message>
        <source>A wave, placed on the canvas, brings an enemy into the level.</source>
        <translation>Uma onda, colocada na tela, traz um inimigo para o nível.</translation>
    </message>
    <message>
        <source>Looks and health</source>
        <translation>Aparência e vida</translation>
    </message>
    <message>
        <source>Name, hits and time</source>
        <translation>Nome, acertos e tempo</translation>
    </message>
</context>
<context>
    <name>gloam::ExchangeCommands</name>
    <message>
        <source>Tiled or Universal VTT &amp;map…</source>
        <translation>&amp;Mapa do Tiled ou Universal VTT…</translation>
    </message>
    <message>
        <source>Open another tool’s map as a new level</source>
        <translation>Abre o mapa de outra ferramenta como uma nova fase</translation>
    </message>
    <message>
        <source>BulletML or &amp;pattern…</source>
        <translation>BulletML ou &amp;padrão…</translation>
    </message>
    <message>
        <source>Add patterns to this level, with emitters</source>
        <translation>Adiciona padrões a esta fase, com emissores</translation>
    </message>
    <message>
        <source>Write a copy of the level in this format</source>
        <translation>Grava uma cópia da fase neste formato</translation>
    </message>
    <message>
        <source>Light map as PNG</source>
        <translation>Mapa de luz como PNG</translation>
    </message>
    <message>
        <source>The file could not be added.</source>
        <translation>Não foi possível adicionar o arquivo.</translation>
    </message>
    <message>
        <source>“%1” was added. Note:</source>
        <translation>“%1” foi adicionado. Atenção:</translation>
    </message>
    <message>
        <source>Import patterns</source>
        <translation>Importar padrões</translation>
    </message>
    <message>
        <source>BulletML and patterns (*.xml *.json);;All files (*)</source>
        <translation>BulletML e padrões (*.xml *.json);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Import map</source>
        <translation>Importar mapa</translation>
    </message>
    <message>
        <source>Maps (*.tmx *.tmj *.json *.dd2vtt *.df2vtt *.uvtt);;All files (*)</source>
        <translation>Mapas (*.tmx *.tmj *.json *.dd2vtt *.df2vtt *.uvtt);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>foi cancelado</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>Exportando “%1”…</translation>
    </message>
    <message>
        <source>The level was not exported.</source>
        <translation>A fase não foi exportada.</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>“%1” foi exportado.</translation>
    </message>
    <message>
        <source>“%1” was exported. Note:</source>
        <translation>“%1” foi exportado. Atenção:</translation>
    </message>
    <message>
        <source>&amp;Refresh from Tiled map…</source>
        <translation>&amp;Atualizar a partir de mapa do Tiled…</translation>
    </message>
    <message>
        <source>Take the art and walls of a changed map, and keep what was added here</source>
        <translation>Trazer a arte e as paredes de um mapa alterado, e manter o que foi adicionado aqui</translation>
    </message>
    <message>
        <source>Refresh from map</source>
        <translation>Atualizar a partir do mapa</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json);;All files (*)</source>
        <translation>Mapas do Tiled (*.tmx *.tmj *.json);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>The level was not refreshed.</source>
        <translation>A fase não foi atualizada.</translation>
    </message>
    <message>
        <source>Refreshed from “%1”.</source>
        <translation>Atualizada a partir de “%1”.</translation>
    </message>
    <message>
        <source>The level was refreshed from “%1”. Note:</source>
        <translation>A fase foi atualizada a partir de “%1”. Observe:</translation>
    </message>
</context>
<context>
    <name>gloam::FieldRow</name>
    <message>
        <source>Mixed</source>
        <translation>Vários</translation>
    </message>
    <message>
        <source>what this was meant for is gone</source>
        <translation>o item a que isto se destinava não existe mais</translation>
    </message>
</context>
<context>
    <name>gloam::FileCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save the level</source>
        <translation>Salva a fase</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>Save the level under another name</source>
        <translation>Salva a fase com outro nome</translation>
    </message>
    <message>
        <source>Autosave is failing, so save your work yourself.</source>
        <translation>O salvamento automático está falhando; salve seu trabalho você mesmo.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>Gloam level (*.json)</source>
        <translation>Fase do Gloam (*.json)</translation>
    </message>
    <message>
        <source>Levels and maps (%1);;All files (*)</source>
        <translation>Fases e mapas (%1);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The level was not saved.</source>
        <translation>A fase não foi salva.</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>“%1” foi salvo.</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>Abrindo “%1”…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Não foi possível abrir o arquivo.</translation>
    </message>
    <message>
        <source>“%1” is open. Note:</source>
        <translation>“%1” está aberto. Atenção:</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Reloading it can be undone.</source>
        <translation>Outro programa alterou “%1”. Recarregar pode ser desfeito.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recarregar</translation>
    </message>
    <message>
        <source>“%1” is no longer on the disk.</source>
        <translation>“%1” não está mais no disco.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>Não foi possível recuperar o trabalho.</translation>
    </message>
    <message>
        <source>&amp;New level…</source>
        <translation>&amp;Nova fase…</translation>
    </message>
    <message>
        <source>Start an empty level, or one from a template</source>
        <translation>Começar uma fase vazia, ou a partir de um modelo</translation>
    </message>
    <message>
        <source>Open a level, a game, or a map from another tool</source>
        <translation>Abre uma fase, um jogo ou um mapa de outra ferramenta</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Fec&amp;har</translation>
    </message>
    <message>
        <source>Close this level</source>
        <translation>Fecha esta fase</translation>
    </message>
    <message>
        <source>Levels, games and maps (%1);;All files (*)</source>
        <translation>Fases, jogos e mapas (%1);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>that file is open in another tab; close it, or choose another name</source>
        <translation>esse arquivo está aberto em outra aba; feche-a ou escolha outro nome</translation>
    </message>
</context>
<context>
    <name>gloam::Gallery</name>
    <message>
        <source>Bullets</source>
        <translation>Projéteis</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Obstáculos</translation>
    </message>
    <message>
        <source>Drag a preset onto the canvas, or press Enter, to place it.</source>
        <translation>Arraste um item pronto para a tela, ou pressione Enter, para colocá-lo.</translation>
    </message>
</context>
<context>
    <name>gloam::GameChart</name>
    <message>
        <source>The rating of each level</source>
        <translation>A nota de cada fase</translation>
    </message>
    <message>
        <source>Choose a level with a click or the arrow keys. A double click or Enter opens it.</source>
        <translation>Escolha uma fase com um clique ou com as setas. Um clique duplo ou Enter a abre.</translation>
    </message>
</context>
<context>
    <name>gloam::GameCommands</name>
    <message>
        <source>Add &amp;this level</source>
        <translation>Adicionar &amp;esta fase</translation>
    </message>
    <message>
        <source>Put the level that is in view into the game</source>
        <translation>Põe no jogo a fase que está à vista</translation>
    </message>
    <message>
        <source>Add &amp;levels from files…</source>
        <translation>Adicionar fases de ar&amp;quivos…</translation>
    </message>
    <message>
        <source>Put levels into the game</source>
        <translation>Põe fases no jogo</translation>
    </message>
    <message>
        <source>Add a ne&amp;w level…</source>
        <translation>Adicionar &amp;uma nova fase…</translation>
    </message>
    <message>
        <source>Start a level, and put it into the game</source>
        <translation>Começa uma fase e a põe no jogo</translation>
    </message>
    <message>
        <source>Chec&amp;k all</source>
        <translation>&amp;Verificar todas</translation>
    </message>
    <message>
        <source>Look for problems in each of the game’s levels</source>
        <translation>Procura problemas em cada fase do jogo</translation>
    </message>
    <message>
        <source>Sol&amp;ve all</source>
        <translation>&amp;Resolver todas</translation>
    </message>
    <message>
        <source>Look for a way to win each level, on each difficulty</source>
        <translation>Procura um modo de vencer cada fase, em cada dificuldade</translation>
    </message>
    <message>
        <source>Play the &amp;game</source>
        <translation>Abrir o &amp;jogo</translation>
    </message>
    <message>
        <source>Play the game that is open, or else Gloam’s own</source>
        <translation>Joga o jogo que está aberto, ou então o do próprio Gloam</translation>
    </message>
    <message>
        <source>“%1” is in the game already.</source>
        <translation>“%1” já está no jogo.</translation>
    </message>
    <message>
        <source>The file could not be added.</source>
        <translation>Não foi possível adicionar o arquivo.</translation>
    </message>
    <message>
        <source>Add levels</source>
        <translation>Adicionar fases</translation>
    </message>
    <message>
        <source>Choose the title scene</source>
        <translation>Escolher a cena do título</translation>
    </message>
    <message>
        <source>It has no levels.</source>
        <translation>Ele não tem fases.</translation>
    </message>
    <message>
        <source>The game cannot be played.</source>
        <translation>Não é possível jogar o jogo.</translation>
    </message>
</context>
<context>
    <name>gloam::GameDetails</name>
    <message>
        <source>The level that plays behind the menus</source>
        <translation>A fase que roda atrás dos menus</translation>
    </message>
    <message>
        <source>The first level</source>
        <translation>A primeira fase</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (ausente)</translation>
    </message>
    <message>
        <source>Another level…</source>
        <translation>Outra fase…</translation>
    </message>
</context>
<context>
    <name>gloam::GameDocument</name>
    <message>
        <source>Untitled game</source>
        <translation>Jogo sem título</translation>
    </message>
</context>
<context>
    <name>gloam::GameFiles</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>Start a game, to chain levels in</source>
        <translation>Começa um jogo, no qual encadear fases</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>&amp;Abrir um jogo…</translation>
    </message>
    <message>
        <source>Open a game file or a pack</source>
        <translation>Abre um arquivo de jogo ou um pacote</translation>
    </message>
    <message>
        <source>Open the ca&amp;mpaign</source>
        <translation>Abrir a ca&amp;mpanha</translation>
    </message>
    <message>
        <source>Open the game that comes with Gloam, to study or change it</source>
        <translation>Abre o jogo que vem com o Gloam, para estudá-lo ou alterá-lo</translation>
    </message>
    <message>
        <source>&amp;Save game</source>
        <translation>&amp;Salvar jogo</translation>
    </message>
    <message>
        <source>Save the game and its changed levels</source>
        <translation>Salva o jogo e suas fases alteradas</translation>
    </message>
    <message>
        <source>Save game &amp;as…</source>
        <translation>Salvar jogo &amp;como…</translation>
    </message>
    <message>
        <source>Save the game under another name, and its changed levels</source>
        <translation>Salva o jogo com outro nome, e suas fases alteradas</translation>
    </message>
    <message>
        <source>&amp;Close game</source>
        <translation>&amp;Fechar jogo</translation>
    </message>
    <message>
        <source>Close the game; your own levels stay open</source>
        <translation>Fecha o jogo; as suas fases continuam abertas</translation>
    </message>
    <message>
        <source>game</source>
        <translation>jogo</translation>
    </message>
    <message>
        <source>that file is in use; choose another name</source>
        <translation>esse arquivo está em uso; escolha outro nome</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>Abrindo “%1”…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Não foi possível abrir o arquivo.</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>Não foi possível recuperar o trabalho.</translation>
    </message>
    <message>
        <source>“%1” is open. Note:</source>
        <translation>“%1” está aberto. Atenção:</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir um jogo</translation>
    </message>
    <message>
        <source>Games and packs (*.json *.gloam);;All files (*)</source>
        <translation>Jogos e pacotes (*.json *.gloam);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Save the game, with its levels beside it</source>
        <translation>Salvar o jogo, com as fases ao lado</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Salvar o jogo</translation>
    </message>
    <message>
        <source>Gloam game (*.json)</source>
        <translation>Jogo do Gloam (*.json)</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>“%1” foi salvo.</translation>
    </message>
    <message>
        <source>this game came from that pack; choose another name</source>
        <translation>este jogo veio desse pacote; escolha outro nome</translation>
    </message>
    <message>
        <source>The game was not saved.</source>
        <translation>O jogo não foi salvo.</translation>
    </message>
</context>
<context>
    <name>gloam::GamePage</name>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Sound and picture</source>
        <translation>Som e imagem</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>In the game, F11 switches too.</source>
        <translation>No jogo, F11 também alterna.</translation>
    </message>
    <message>
        <source>Reduced flashing</source>
        <translation>Menos clarões</translation>
    </message>
    <message>
        <source>Steady lights, and no blinking or flashes.</source>
        <translation>Luzes estáveis, sem piscadas nem clarões.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The editor changes language at its next start.</source>
        <translation>O editor muda de idioma na próxima vez que abrir.</translation>
    </message>
    <message>
        <source>Effects: %1%</source>
        <translation>Efeitos: %1%</translation>
    </message>
    <message>
        <source>Music: %1%</source>
        <translation>Música: %1%</translation>
    </message>
</context>
<context>
    <name>gloam::GamePanel</name>
    <message>
        <source>The game has no levels yet. Add some with the + below.</source>
        <translation>O jogo ainda não tem fases. Adicione algumas com o + abaixo.</translation>
    </message>
    <message>
        <source>A game chains levels, under a title, and can be shared as one web page.</source>
        <translation>Um jogo encadeia fases sob um título, e pode ser compartilhado como uma página da web.</translation>
    </message>
    <message>
        <source>Undo in the game</source>
        <translation>Desfazer no jogo</translation>
    </message>
    <message>
        <source>Redo in the game</source>
        <translation>Refazer no jogo</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Add levels</source>
        <translation>Adicionar fases</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredito</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>gloam::GameRatingPage</name>
    <message>
        <source>The game has no levels yet.</source>
        <translation>O jogo ainda não tem fases.</translation>
    </message>
</context>
<context>
    <name>gloam::GameVerdicts</name>
    <message>
        <source>Errors: %L1</source>
        <translation>Erros: %L1</translation>
    </message>
    <message>
        <source>Warnings: %L1</source>
        <translation>Avisos: %L1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Impossível</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Incerto</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Superável</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolvendo…</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Alterada</translation>
    </message>
    <message>
        <source>The level has changed since.</source>
        <translation>A fase mudou desde então.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
</context>
<context>
    <name>gloam::GameWindow</name>
    <message>
        <source>Open a level</source>
        <translation>Abrir uma fase</translation>
    </message>
    <message>
        <source>Levels and maps (%1)</source>
        <translation>Fases e mapas (%1)</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Abrir um replay</translation>
    </message>
    <message>
        <source>Replays (*.json)</source>
        <translation>Replays (*.json)</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Salvar o replay</translation>
    </message>
</context>
<context>
    <name>gloam::ImportDialog</name>
    <message>
        <source>Refresh from “%1”</source>
        <translation>Atualizar a partir de “%1”</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>Importar “%1”</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Observações</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>&amp;Atualizar</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Processando…</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels. Solids: %L3. Zones: %L4. The ring marks the start.</source>
        <translation>%L1 × %L2 pixels. Sólidos: %L3. Zonas: %L4. O anel marca o início.</translation>
    </message>
    <message>
        <source>It cannot be imported this way.</source>
        <translation>Não é possível importar desta forma.</translation>
    </message>
</context>
<context>
    <name>gloam::ImportPicture</name>
    <message>
        <source>The level as it would be imported</source>
        <translation>A fase como seria importada</translation>
    </message>
</context>
<context>
    <name>gloam::Inspector</name>
    <message>
        <source>Level settings</source>
        <translation>Ajustes da fase</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>%1 (on a locked layer)</source>
        <translation>%1 (em camada bloqueada)</translation>
    </message>
</context>
<context>
    <name>gloam::LayersModel</name>
    <message>
        <source>Base layer</source>
        <translation>Camada base</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>Renomear camada</translation>
    </message>
</context>
<context>
    <name>gloam::LayersPanel</name>
    <message>
        <source>Move the selection to this layer</source>
        <translation>Mover a seleção para esta camada</translation>
    </message>
    <message>
        <source>Raise the layer</source>
        <translation>Subir a camada</translation>
    </message>
    <message>
        <source>Lower the layer</source>
        <translation>Descer a camada</translation>
    </message>
    <message>
        <source>Hide or show the layer</source>
        <translation>Ocultar ou mostrar a camada</translation>
    </message>
    <message>
        <source>Lock or unlock the layer</source>
        <translation>Bloquear ou desbloquear a camada</translation>
    </message>
    <message>
        <source>Remove the layer; its objects go to the base layer</source>
        <translation>Remover a camada; seus objetos vão para a camada base</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Adicionar uma camada</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Adicionar camada</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Camada</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>Remover camada</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>Reordenar camadas</translation>
    </message>
    <message>
        <source>Hide or show layer</source>
        <translation>Ocultar ou mostrar camada</translation>
    </message>
    <message>
        <source>Lock or unlock layer</source>
        <translation>Bloquear ou desbloquear camada</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Mover para a camada</translation>
    </message>
</context>
<context>
    <name>gloam::LevelOrder</name>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Play earlier</source>
        <translation>Jogar antes</translation>
    </message>
    <message>
        <source>Play later</source>
        <translation>Jogar depois</translation>
    </message>
    <message>
        <source>Remove from the game</source>
        <translation>Remover do jogo</translation>
    </message>
    <message>
        <source>Its file stays where it is</source>
        <translation>O arquivo fica onde está</translation>
    </message>
    <message>
        <source>Open in a tab</source>
        <translation>Abrir em uma aba</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegível</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Ausente</translation>
    </message>
</context>
<context>
    <name>gloam::LevelRatings</name>
    <message>
        <source>Whole level</source>
        <translation>Fase inteira</translation>
    </message>
</context>
<context>
    <name>gloam::LevelTabs</name>
    <message>
        <source>Open levels</source>
        <translation>Fases abertas</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>&amp;Próxima aba</translation>
    </message>
    <message>
        <source>Go to the next open level</source>
        <translation>Vai para a próxima fase aberta</translation>
    </message>
    <message>
        <source>Pre&amp;vious tab</source>
        <translation>Aba &amp;anterior</translation>
    </message>
    <message>
        <source>Go to the previous open level</source>
        <translation>Vai para a fase aberta anterior</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>gloam::LibraryBar</name>
    <message>
        <source>Pattern</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Enemy type</source>
        <translation>Tipo de inimigo</translation>
    </message>
    <message>
        <source>No patterns yet</source>
        <translation>Nenhum padrão ainda</translation>
    </message>
    <message>
        <source>No enemy types yet</source>
        <translation>Nenhum tipo ainda</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Mais comandos</translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation>Novo padrão</translation>
    </message>
    <message>
        <source>New enemy type</source>
        <translation>Novo tipo de inimigo</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>padrão</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>inimigo</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>New name, which every use of it follows:</source>
        <translation>Novo nome, que todos os usos acompanham:</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renomear %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Excluir %1</translation>
    </message>
</context>
<context>
    <name>gloam::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
</context>
<context>
    <name>gloam::ManualWindow</name>
    <message>
        <source>Gloam’s manual</source>
        <translation>Manual do Gloam</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Pesquisar no manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>gloam::MapDialog</name>
    <message>
        <source>Layers and kinds of object</source>
        <translation>Camadas e tipos de objeto</translation>
    </message>
    <message>
        <source>Layer or kind</source>
        <translation>Camada ou tipo</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Vira</translation>
    </message>
    <message>
        <source>Dark, with a &amp;torch for the player</source>
        <translation>Escuro, com uma lan&amp;terna para o jogador</translation>
    </message>
    <message>
        <source>Solids are hatched, and zones are dashed. Neither is drawn over art in play.</source>
        <translation>Os sólidos são hachurados e as zonas, tracejadas. No jogo, nenhum deles é desenhado sobre a arte.</translation>
    </message>
    <message>
        <source>&amp;Guess</source>
        <translation>&amp;Palpite</translation>
    </message>
    <message>
        <source>&amp;Solid</source>
        <translation>&amp;Sólido</translation>
    </message>
    <message>
        <source>&amp;Art</source>
        <translation>A&amp;rte</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>&amp;Zona</translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation>&amp;Omitir</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>misto</translation>
    </message>
    <message>
        <source>Refresh from map</source>
        <translation>Atualizar a partir do mapa</translation>
    </message>
</context>
<context>
    <name>gloam::MazeDialog</name>
    <message>
        <source>Generate a maze</source>
        <translation>Gerar um labirinto</translation>
    </message>
    <message>
        <source>&amp;Add maze</source>
        <translation>&amp;Adicionar labirinto</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>&amp;Outro</translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation>Tenta outra semente</translation>
    </message>
    <message>
        <source>Fill the a&amp;rena</source>
        <translation>&amp;Preencher a arena</translation>
    </message>
    <message>
        <source>&amp;Drag a region…</source>
        <translation>Arrastar uma &amp;região…</translation>
    </message>
    <message>
        <source>Generate maze</source>
        <translation>Gerar labirinto</translation>
    </message>
    <message>
        <source>Drag out the region for the maze. Esc goes back.</source>
        <translation>Arraste para marcar a região do labirinto. Esc volta.</translation>
    </message>
    <message>
        <source>Walls: %L1. The canvas shows the maze.</source>
        <translation>Paredes: %L1. A tela mostra o labirinto.</translation>
    </message>
    <message>
        <source>No maze: %1.</source>
        <translation>Sem labirinto: %1.</translation>
    </message>
    <message>
        <source>the current layer is hidden or locked</source>
        <translation>a camada atual está oculta ou bloqueada</translation>
    </message>
    <message>
        <source>it would move the player, the exit or the torch on a hidden or locked layer</source>
        <translation>isso moveria o jogador, a saída ou a lanterna em uma camada oculta ou bloqueada</translation>
    </message>
</context>
<context>
    <name>gloam::Notices</name>
    <message>
        <source>Show all %1</source>
        <translation>Mostrar todos os %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
</context>
<context>
    <name>gloam::OptionsBar</name>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Desenhar</translation>
    </message>
</context>
<context>
    <name>gloam::OptionsRow</name>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
</context>
<context>
    <name>gloam::Outline</name>
    <message>
        <source>Find objects</source>
        <translation>Buscar objetos</translation>
    </message>
    <message>
        <source>No object matches.</source>
        <translation>Nenhum objeto encontrado.</translation>
    </message>
</context>
<context>
    <name>gloam::OutlineModel</name>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
</context>
<context>
    <name>gloam::PatternPanel</name>
    <message>
        <source>Load from a file…</source>
        <translation>Carregar de um arquivo…</translation>
    </message>
    <message>
        <source>Load a pattern</source>
        <translation>Carregar um padrão</translation>
    </message>
    <message>
        <source>Patterns and BulletML (*.json *.xml)</source>
        <translation>Padrões e BulletML (*.json *.xml)</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>Salvar em um arquivo…</translation>
    </message>
    <message>
        <source>Save the pattern</source>
        <translation>Salvar o padrão</translation>
    </message>
    <message>
        <source>Patterns (*.json)</source>
        <translation>Padrões (*.json)</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parâmetros</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parâmetros: %1</translation>
    </message>
</context>
<context>
    <name>gloam::PatternStage</name>
    <message>
        <source>Play or pause the preview</source>
        <translation>Tocar ou pausar a prévia</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Show it in the level, among the walls</source>
        <translation>Mostrar na fase, entre as paredes</translation>
    </message>
    <message>
        <source>Show the bullets&apos; paths</source>
        <translation>Mostrar os trajetos dos projéteis</translation>
    </message>
    <message>
        <source>Show the three difficulties side by side</source>
        <translation>Mostrar as três dificuldades lado a lado</translation>
    </message>
    <message>
        <source>Play the preview from its start</source>
        <translation>Tocar a prévia desde o início</translation>
    </message>
</context>
<context>
    <name>gloam::PhaseChooser</name>
    <message>
        <source>Preview the previous phase</source>
        <translation>Pré-visualizar o estágio anterior</translation>
    </message>
    <message>
        <source>Preview the next phase</source>
        <translation>Pré-visualizar o próximo estágio</translation>
    </message>
    <message>
        <source>Back to the whole stage</source>
        <translation>Voltar à fase inteira</translation>
    </message>
    <message>
        <source>What is previewed</source>
        <translation>O que é pré-visualizado</translation>
    </message>
    <message>
        <source>What the canvas previews, and where a playtest starts</source>
        <translation>O que a tela pré-visualiza e onde um teste começa</translation>
    </message>
    <message>
        <source>Whole stage</source>
        <translation>Fase inteira</translation>
    </message>
</context>
<context>
    <name>gloam::PhaseList</name>
    <message>
        <source>Phases</source>
        <translation>Estágios</translation>
    </message>
    <message>
        <source>Duplicate the phase</source>
        <translation>Duplicar o estágio</translation>
    </message>
    <message>
        <source>Move the phase up</source>
        <translation>Mover o estágio para cima</translation>
    </message>
    <message>
        <source>Move the phase down</source>
        <translation>Mover o estágio para baixo</translation>
    </message>
    <message>
        <source>Delete the phase</source>
        <translation>Excluir o estágio</translation>
    </message>
    <message>
        <source>Add a spell card</source>
        <translation>Adicionar uma carta de feitiço</translation>
    </message>
    <message>
        <source>Add a phase at half the health</source>
        <translation>Adicionar um estágio com metade da vida</translation>
    </message>
    <message>
        <source>Add a phase</source>
        <translation>Adicionar um estágio</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Estágio %1</translation>
    </message>
    <message>
        <source>%1, from %L2%</source>
        <translation>%1, a partir de %L2%</translation>
    </message>
</context>
<context>
    <name>gloam::Playtester</name>
    <message>
        <source>Draw wall</source>
        <translation>Desenhar parede</translation>
    </message>
    <message>
        <source>The wall is not kept, as every layer is hidden or locked.</source>
        <translation>A parede não será mantida, pois todas as camadas estão ocultas ou bloqueadas.</translation>
    </message>
</context>
<context>
    <name>gloam::PrefabsPanel</name>
    <message>
        <source>Save the selection as a prefab</source>
        <translation>Salvar a seleção como modelo</translation>
    </message>
    <message>
        <source>Delete the prefab</source>
        <translation>Excluir o modelo</translation>
    </message>
    <message>
        <source>Prefab %1</source>
        <translation>Modelo %1</translation>
    </message>
    <message>
        <source>Delete the prefab “%1”? This cannot be undone.</source>
        <translation>Excluir o modelo “%1”? Isso não pode ser desfeito.</translation>
    </message>
    <message>
        <source>Select objects and press + to keep them for any level.</source>
        <translation>Selecione objetos e pressione + para guardá-los para qualquer fase.</translation>
    </message>
    <message>
        <source>Drag one onto the canvas. F2 renames it.</source>
        <translation>Arraste um para a tela. F2 o renomeia.</translation>
    </message>
</context>
<context>
    <name>gloam::ProblemFinder</name>
    <message>
        <source>The level cannot be checked: %1</source>
        <translation>Não é possível verificar a fase: %1</translation>
    </message>
</context>
<context>
    <name>gloam::ProblemList</name>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
</context>
<context>
    <name>gloam::ProblemsPanel</name>
    <message>
        <source>Shade where the player can go</source>
        <translation>Sombrear aonde o jogador pode ir</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corrigir</translation>
    </message>
    <message>
        <source>Fix all like it</source>
        <translation>Corrigir os semelhantes</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>While something is out of reach, it is shaded anyway.</source>
        <translation>Enquanto algo estiver fora de alcance, o sombreado aparece de qualquer modo.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>Nenhum problema encontrado</translation>
    </message>
    <message>
        <source>Errors: %L1   Warnings: %L2</source>
        <translation>Erros: %L1   Avisos: %L2</translation>
    </message>
</context>
<context>
    <name>gloam::PublishCommands</name>
    <message>
        <source>Nothing was exported.</source>
        <translation>Nada foi exportado.</translation>
    </message>
    <message>
        <source>&amp;Web page…</source>
        <translation>Página da &amp;web…</translation>
    </message>
    <message>
        <source>Write the game, or this level alone, as one page that plays in a browser</source>
        <translation>Grava o jogo, ou só esta fase, como uma página que se joga no navegador</translation>
    </message>
    <message>
        <source>Export a web page</source>
        <translation>Exportar uma página da web</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página da web (*.html)</translation>
    </message>
    <message>
        <source>&amp;Pack…</source>
        <translation>&amp;Pacote…</translation>
    </message>
    <message>
        <source>Write the game, or this level alone, as one file that Gloam plays and edits</source>
        <translation>Grava o jogo, ou só esta fase, como um arquivo que o Gloam joga e edita</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>Exportar um pacote</translation>
    </message>
    <message>
        <source>Gloam pack (*.gloam)</source>
        <translation>Pacote do Gloam (*.gloam)</translation>
    </message>
    <message>
        <source>Animated &amp;GIF…</source>
        <translation>&amp;GIF animado…</translation>
    </message>
    <message>
        <source>Write a range of the timeline as a looping picture</source>
        <translation>Grava um trecho da linha do tempo como uma imagem que se repete</translation>
    </message>
    <message>
        <source>Checking the levels…</source>
        <translation>Verificando as fases…</translation>
    </message>
    <message>
        <source>Solving the levels for hints…</source>
        <translation>Resolvendo as fases para as dicas…</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>Exportando “%1”…</translation>
    </message>
    <message>
        <source>“%1” was exported. Note:</source>
        <translation>“%1” foi exportado. Atenção:</translation>
    </message>
    <message>
        <source>Export a GIF</source>
        <translation>Exportar um GIF</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>GIF animado (*.gif)</translation>
    </message>
    <message>
        <source>Exported “%1”, which takes %2.</source>
        <translation>“%1” foi exportado, e ocupa %2.</translation>
    </message>
</context>
<context>
    <name>gloam::RatingFindings</name>
    <message>
        <source>On %1, a player who never moves from the start is never hit.</source>
        <translation>No %1, quem nunca sai do ponto inicial nunca é atingido.</translation>
    </message>
    <message>
        <source>On %1, there are safe spots, where standing still is never hit.</source>
        <translation>No %1, há pontos seguros, onde quem fica parado nunca é atingido.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It cannot be rated on %1.</source>
        <translation>Não é possível avaliar no %1.</translation>
    </message>
    <message>
        <source>On %1, seed %2 is much harder than the rest: %3 against %4.</source>
        <translation>No %1, a semente %2 é muito mais difícil que as outras: %3 contra %4.</translation>
    </message>
    <message>
        <source>%1 is easier than %2: %3 against %4.</source>
        <translation>%1 é mais fácil que %2: %3 contra %4.</translation>
    </message>
    <message>
        <source>Nothing so far.</source>
        <translation>Nada até agora.</translation>
    </message>
    <message>
        <source>No run met any danger.</source>
        <translation>Nenhuma partida encontrou perigo.</translation>
    </message>
    <message>
        <source>No seed that is much harder than the rest, and no difficulty out of order. Safe spots are not sought on the way to an exit.</source>
        <translation>Nenhuma semente muito mais difícil que as outras e nenhuma dificuldade fora de ordem. Não se procuram pontos seguros no caminho até uma saída.</translation>
    </message>
    <message>
        <source>No safe spots, no seed that is much harder than the rest, and no difficulty out of order.</source>
        <translation>Nenhum ponto seguro, nenhuma semente muito mais difícil que as outras e nenhuma dificuldade fora de ordem.</translation>
    </message>
</context>
<context>
    <name>gloam::RatingOverlay</name>
    <message>
        <source>Hits here: %L1 in %L2 runs. Click to play one.</source>
        <translation>Acertos aqui: %L1 em %L2 partidas. Clique para ver uma.</translation>
    </message>
</context>
<context>
    <name>gloam::RatingPanel</name>
    <message>
        <source>Find the values of a parameter that give each difficulty the rating that you want</source>
        <translation>Encontra os valores de um parâmetro que dão a cada dificuldade a nota que você quer</translation>
    </message>
    <message>
        <source>T&amp;une to target…</source>
        <translation>Aj&amp;ustar à meta…</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>Ajustar…</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>O que a tabela mostra</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Hits per run</source>
        <translation>Acertos por partida</translation>
    </message>
    <message>
        <source>Chance of a win</source>
        <translation>Chance de vitória</translation>
    </message>
    <message>
        <source>Runs played</source>
        <translation>Partidas jogadas</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Achados</translation>
    </message>
    <message>
        <source>By skill</source>
        <translation>Por habilidade</translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation>Achados (%L1)</translation>
    </message>
    <message>
        <source>No run was hit, so there is none to play.</source>
        <translation>Ninguém foi atingido, então não há partida para ver.</translation>
    </message>
</context>
<context>
    <name>gloam::RatingTable</name>
    <message>
        <source>Rating: %1
Hits per run: %2
Chance of a win: %3
Runs: %L4</source>
        <translation>Nota: %1
Acertos por partida: %2
Chance de vitória: %3
Partidas: %L4</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Click a figure, or press Enter, to play a typical failing run. Each phase is played alone.</source>
        <translation>Clique em um número, ou pressione Enter, para ver uma partida malsucedida típica. Cada estágio é jogado sozinho.</translation>
    </message>
</context>
<context>
    <name>gloam::RatingText</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (de %2 a %3)</translation>
    </message>
    <message>
        <source>On %1, %L2 of %L3 runs found no way on, so the rating may be too low.</source>
        <translation>No %1, %L2 de %L3 partidas não acharam como seguir, então a nota pode estar baixa demais.</translation>
    </message>
    <message>
        <source>A model, not calibrated on people.</source>
        <translation>Um modelo, não calibrado com pessoas.</translation>
    </message>
    <message>
        <source>Simulated players of three skills play the level on many seeds.
A rating of 0 is no danger, and each 1 more is about twice as much.
Use it to compare, and playtest with people.</source>
        <translation>Jogadores simulados de três níveis de habilidade jogam a fase com muitas sementes.
Nota 0 é perigo nenhum, e cada ponto a mais é cerca do dobro.
Use-a para comparar, e teste com pessoas.</translation>
    </message>
</context>
<context>
    <name>gloam::RepeatDialog</name>
    <message>
        <source>Repeat in a row</source>
        <translation>Repetir em linha</translation>
    </message>
    <message>
        <source>Repeat in a circle</source>
        <translation>Repetir em círculo</translation>
    </message>
    <message>
        <source>&amp;Number in all</source>
        <translation>&amp;Número total</translation>
    </message>
    <message>
        <source>Step &amp;across</source>
        <translation>Passo &amp;horizontal</translation>
    </message>
    <message>
        <source>Centre &amp;x</source>
        <translation>Centro &amp;x</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>Passo &amp;vertical</translation>
    </message>
    <message>
        <source>Centre &amp;y</source>
        <translation>Centro &amp;y</translation>
    </message>
</context>
<context>
    <name>gloam::ScriptPanel</name>
    <message>
        <source>Show the script as text</source>
        <translation>Mostrar o script como texto</translation>
    </message>
    <message>
        <source>Edit the script</source>
        <translation>Editar o script</translation>
    </message>
    <message>
        <source>Add a preset</source>
        <translation>Adicionar um padrão pronto</translation>
    </message>
</context>
<context>
    <name>gloam::ScriptTextEditor</name>
    <message>
        <source>Script as text</source>
        <translation>Script como texto</translation>
    </message>
</context>
<context>
    <name>gloam::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
</context>
<context>
    <name>gloam::ShortcutPage</name>
    <message>
        <source>Choose a command, click the field and press the new keys.</source>
        <translation>Escolha um comando, clique no campo e pressione as novas teclas.</translation>
    </message>
    <message>
        <source>Editor shortcuts</source>
        <translation>Atalhos do editor</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atalho</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>Restaurar todos</translation>
    </message>
    <message>
        <source>Every shortcut is as it was at first.</source>
        <translation>Todos os atalhos estão como no início.</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 foi tirada de “%2”.</translation>
    </message>
</context>
<context>
    <name>gloam::SkillTable</name>
    <message>
        <source>By skill</source>
        <translation>Por habilidade</translation>
    </message>
    <message>
        <source>Hits per run</source>
        <translation>Acertos por partida</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos</translation>
    </message>
</context>
<context>
    <name>gloam::SolverOverlay</name>
    <message>
        <source>Trapped by tick %1</source>
        <translation>Encurralado até o tick %1</translation>
    </message>
</context>
<context>
    <name>gloam::SolverPanel</name>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Human limits</source>
        <translation>Limites humanos</translation>
    </message>
    <message>
        <source>Last for</source>
        <translation>Durar</translation>
    </message>
    <message>
        <source>In an endless level, lasting this long is a win</source>
        <translation>Em uma fase sem fim, durar este tempo é vitória</translation>
    </message>
    <message>
        <source>Give up after</source>
        <translation>Desistir após</translation>
    </message>
    <message>
        <source>The time that each difficulty may take</source>
        <translation>O tempo que cada dificuldade pode levar</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>Re&amp;solver</translation>
    </message>
    <message>
        <source>Look for a way to win without a hit, on each difficulty</source>
        <translation>Procura um jeito de vencer sem ser atingido, em cada dificuldade</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Each seed gives random patterns and waves another course</source>
        <translation>Cada semente dá outro rumo aos padrões e ondas aleatórios</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolvendo…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>The level changed meanwhile.</source>
        <translation>A fase mudou nesse meio-tempo.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Keep %1 pixels from every hazard, and hold each input for %2 ticks</source>
        <translation>Fica a %1 pixels de todo perigo e mantém cada comando por %2 ticks</translation>
    </message>
    <message>
        <source>Whole level</source>
        <translation>Fase inteira</translation>
    </message>
    <message>
        <source>What to solve</source>
        <translation>O que resolver</translation>
    </message>
    <message>
        <source>The whole level, or one phase of a boss alone</source>
        <translation>A fase inteira, ou só um estágio de um chefe</translation>
    </message>
</context>
<context>
    <name>gloam::SoundView</name>
    <message>
        <source>Listen</source>
        <translation>Ouvir</translation>
    </message>
    <message>
        <source>As music</source>
        <translation>Como música</translation>
    </message>
    <message>
        <source>Listen with its fade and its loop</source>
        <translation>Ouvir com a entrada gradual e a repetição</translation>
    </message>
</context>
<context>
    <name>gloam::SpriteView</name>
    <message>
        <source>Origin and hitbox</source>
        <translation>Origem e hitbox</translation>
    </message>
    <message>
        <source>Drag the cross or the circle. Arrow keys move the origin, and + and - size the hitbox.</source>
        <translation>Arraste a cruz ou o círculo. As setas movem a origem, e + e - mudam o tamanho da hitbox.</translation>
    </message>
</context>
<context>
    <name>gloam::StageView</name>
    <message>
        <source>Pattern preview</source>
        <translation>Prévia do padrão</translation>
    </message>
    <message>
        <source>Drag, or press the arrow keys, to move the stand-in for the player.</source>
        <translation>Arraste, ou use as setas, para mover o substituto do jogador.</translation>
    </message>
    <message>
        <source>%1 · %L2</source>
        <translation>%1 · %L2</translation>
    </message>
    <message>
        <source>%1 · %L2 s</source>
        <translation>%1 · %L2 s</translation>
    </message>
</context>
<context>
    <name>gloam::StartPage</name>
    <message>
        <source>Examples</source>
        <translation>Exemplos</translation>
    </message>
    <message>
        <source>Draw a maze, light it, fill it with bullets, and play.</source>
        <translation>Desenhe um labirinto, ilumine-o, encha-o de projéteis e jogue.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Arquivos recentes</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Nenhum ainda</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>Começar de um modelo</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>Jogo: %1</translation>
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
        <translation>Passos</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Adicionar um passo</translation>
    </message>
    <message>
        <source>Move into the step above</source>
        <translation>Mover para dentro do passo acima</translation>
    </message>
    <message>
        <source>Move out of its parent</source>
        <translation>Mover para fora do passo que o contém</translation>
    </message>
    <message>
        <source>Duplicate the steps</source>
        <translation>Duplicar os passos</translation>
    </message>
    <message>
        <source>Move the steps up</source>
        <translation>Mover os passos para cima</translation>
    </message>
    <message>
        <source>Move the steps down</source>
        <translation>Mover os passos para baixo</translation>
    </message>
    <message>
        <source>Mute or unmute the steps</source>
        <translation>Desativar ou ativar os passos</translation>
    </message>
    <message>
        <source>Delete the steps</source>
        <translation>Excluir os passos</translation>
    </message>
    <message>
        <source>Cut the steps</source>
        <translation>Recortar os passos</translation>
    </message>
    <message>
        <source>Copy the steps</source>
        <translation>Copiar os passos</translation>
    </message>
    <message>
        <source>Paste steps</source>
        <translation>Colar passos</translation>
    </message>
    <message>
        <source>Select all steps</source>
        <translation>Selecionar todos os passos</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Senão</translation>
    </message>
    <message>
        <source>Move the steps</source>
        <translation>Mover os passos</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Padrão pronto</translation>
    </message>
</context>
<context>
    <name>gloam::TemplateList</name>
    <message>
        <source>Templates</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nova fase</translation>
    </message>
</context>
<context>
    <name>gloam::TimelinePanel</name>
    <message>
        <source>Take this run off the timeline</source>
        <translation>Tirar esta partida da linha do tempo</translation>
    </message>
    <message>
        <source>The difficulty that the canvas previews</source>
        <translation>A dificuldade que a tela mostra</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Solver&apos;s route</source>
        <translation>Rota do solucionador</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>%1, before the last edits</source>
        <translation>%1, antes das últimas edições</translation>
    </message>
    <message>
        <source>Release the forced signals</source>
        <translation>Liberar os sinais forçados</translation>
    </message>
    <message>
        <source>Forced signals: %1</source>
        <translation>Sinais forçados: %1</translation>
    </message>
    <message>
        <source>Play every wave again</source>
        <translation>Reativar todas as ondas</translation>
    </message>
    <message>
        <source>Muted: %1</source>
        <translation>Silenciadas: %1</translation>
    </message>
    <message>
        <source>Simulated run</source>
        <translation>Partida simulada</translation>
    </message>
</context>
<context>
    <name>gloam::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Back a tick</source>
        <translation>Voltar um tick</translation>
    </message>
    <message>
        <source>Forward a tick</source>
        <translation>Avançar um tick</translation>
    </message>
    <message>
        <source>Back a second</source>
        <translation>Voltar um segundo</translation>
    </message>
    <message>
        <source>Forward a second</source>
        <translation>Avançar um segundo</translation>
    </message>
    <message>
        <source>Start the bar at the playhead</source>
        <translation>Começar a barra no cursor</translation>
    </message>
    <message>
        <source>End the bar at the playhead</source>
        <translation>Terminar a barra no cursor</translation>
    </message>
    <message>
        <source>Loop from the playhead</source>
        <translation>Repetir a partir do cursor</translation>
    </message>
    <message>
        <source>Loop to the playhead</source>
        <translation>Repetir até o cursor</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Retime</source>
        <translation>Mudar o tempo</translation>
    </message>
    <message>
        <source>Select the row above</source>
        <translation>Selecionar a linha acima</translation>
    </message>
    <message>
        <source>Select the row below</source>
        <translation>Selecionar a linha abaixo</translation>
    </message>
    <message>
        <source>Force the signal on</source>
        <translation>Forçar o sinal a ligar</translation>
    </message>
    <message>
        <source>Force the signal off</source>
        <translation>Forçar o sinal a desligar</translation>
    </message>
    <message>
        <source>Release the signal</source>
        <translation>Liberar o sinal</translation>
    </message>
    <message>
        <source>Rename the signal…</source>
        <translation>Renomear o sinal…</translation>
    </message>
    <message>
        <source>Rename signal</source>
        <translation>Renomear sinal</translation>
    </message>
    <message>
        <source>There is a signal “%1” already.</source>
        <translation>Já existe um sinal “%1”.</translation>
    </message>
    <message>
        <source>The signal could not be renamed.</source>
        <translation>Não foi possível renomear o sinal.</translation>
    </message>
    <message>
        <source>Signals, emitters and waves show here.</source>
        <translation>Sinais, emissores e ondas aparecem aqui.</translation>
    </message>
    <message>
        <source>New name for the signal “%1”</source>
        <translation>Novo nome do sinal “%1”</translation>
    </message>
    <message>
        <source>Drag to scrub, and with Shift to mark a loop. Drag a bar to retime it, or click a phase to preview it.</source>
        <translation>Arraste para percorrer e, com Shift, para marcar um trecho a repetir. Arraste uma barra para mudar seu tempo ou clique em um estágio para pré-visualizá-lo.</translation>
    </message>
    <message>
        <source>Mute or unmute the wave</source>
        <translation>Silenciar ou reativar a onda</translation>
    </message>
    <message>
        <source>Solo the wave, or end its solo</source>
        <translation>Ativar ou desativar o solo da onda</translation>
    </message>
    <message>
        <source>Preview its phase at the playhead</source>
        <translation>Pré-visualizar seu estágio no cursor</translation>
    </message>
    <message>
        <source>Click to preview “%1” alone</source>
        <translation>Clique para pré-visualizar só “%1”</translation>
    </message>
    <message>
        <source>Mute: leave this wave out of the preview and playtests</source>
        <translation>Silenciar: deixa esta onda fora da prévia e dos testes</translation>
    </message>
    <message>
        <source>Solo: leave the other waves out of the preview and playtests</source>
        <translation>Solo: deixa as outras ondas fora da prévia e dos testes</translation>
    </message>
    <message>
        <source>Play a simulated hit near the playhead</source>
        <translation>Ver um acerto simulado perto do cursor</translation>
    </message>
    <message>
        <source>The hits and near misses of simulated players. Click to play a run that is hit about then.</source>
        <translation>Os acertos e quase acertos sofridos por jogadores simulados. Clique para ver uma partida com um acerto por volta desse momento.</translation>
    </message>
</context>
<context>
    <name>gloam::ToolHost</name>
    <message>
        <source>Drag out the region. Esc cancels.</source>
        <translation>Arraste para marcar a região. Esc cancela.</translation>
    </message>
</context>
<context>
    <name>gloam::Toolbox</name>
    <message>
        <source>Select</source>
        <translation>Selecionar</translation>
    </message>
    <message>
        <source>Select, move and reshape objects</source>
        <translation>Seleciona, move e remodela objetos</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>Draw a wall, or a chain of them</source>
        <translation>Desenha uma parede, ou uma cadeia delas</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Draw a solid polygon</source>
        <translation>Desenha um polígono sólido</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Draw a room or a block</source>
        <translation>Desenha uma sala ou um bloco</translation>
    </message>
    <message>
        <source>Regular polygon</source>
        <translation>Polígono regular</translation>
    </message>
    <message>
        <source>Draw a figure with equal sides</source>
        <translation>Desenha uma figura de lados iguais</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Draw a round room or a pillar</source>
        <translation>Desenha uma sala redonda ou um pilar</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Draw a curved wall</source>
        <translation>Desenha uma parede curva</translation>
    </message>
    <message>
        <source>Door or window</source>
        <translation>Porta ou janela</translation>
    </message>
    <message>
        <source>Cut a door, a window or a gap into a wall</source>
        <translation>Abre uma porta, uma janela ou um vão em uma parede</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Split a wall in two</source>
        <translation>Divide uma parede em duas</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Place a light</source>
        <translation>Põe uma luz</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Peça</translation>
    </message>
    <message>
        <source>Place the player, an exit, a key or a pickup</source>
        <translation>Põe o jogador, uma saída, uma chave ou um item</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emissor</translation>
    </message>
    <message>
        <source>Place something that fires a bullet pattern</source>
        <translation>Põe algo que dispara um padrão de projéteis</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Place a wave of enemies</source>
        <translation>Põe uma onda de inimigos</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fogos</translation>
    </message>
    <message>
        <source>Place a firework launcher</source>
        <translation>Põe um lançador de fogos</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Régua</translation>
    </message>
    <message>
        <source>Measure a distance and an angle</source>
        <translation>Mede uma distância e um ângulo</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Pôr</translation>
    </message>
    <message>
        <source>Trim a wall to the next crossing</source>
        <translation>Aparar uma parede até o próximo cruzamento</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Draw a switch, a hazard, a checkpoint or another zone</source>
        <translation>Desenhar um interruptor, um perigo, um ponto de retorno ou outra zona</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Fio</translation>
    </message>
    <message>
        <source>Link a switch, zone or guard to what it drives</source>
        <translation>Conectar um interruptor, uma zona ou um guarda ao que ele aciona</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Adereço</translation>
    </message>
    <message>
        <source>Place a picture of your own</source>
        <translation>Colocar uma imagem sua</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Place some text</source>
        <translation>Colocar um texto</translation>
    </message>
</context>
<context>
    <name>gloam::TracingControls</name>
    <message>
        <source>Dark areas</source>
        <translation>Áreas escuras</translation>
    </message>
    <message>
        <source>Light areas</source>
        <translation>Áreas claras</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólida</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Limiar</translation>
    </message>
    <message>
        <source>The lowest grey of a picture that counts as light.</source>
        <translation>O cinza mais baixo de uma imagem que conta como claro.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Simplificar</translation>
    </message>
    <message>
        <source>How far a traced outline may stray.</source>
        <translation>Quanto um contorno vetorizado pode se desviar.</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Specks</source>
        <translation>Manchinhas</translation>
    </message>
    <message>
        <source>Leaves out smaller spots and pinholes of a picture.</source>
        <translation>Omite manchas e furos menores de uma imagem.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Pixels of the level to one of a traced picture.</source>
        <translation>Pixels da fase para cada um da imagem vetorizada.</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>Mostrar a imagem</translation>
    </message>
    <message>
        <source>Shows a traced picture in place of its solids.</source>
        <translation>Mostra a imagem vetorizada no lugar de seus sólidos.</translation>
    </message>
    <message>
        <source>A dim number is worked out from the picture. Clear a number to have that again.</source>
        <translation>Um número esmaecido é calculado a partir da imagem. Apague um número para voltar a isso.</translation>
    </message>
</context>
<context>
    <name>gloam::TransportBar</name>
    <message>
        <source>Rewind the preview</source>
        <translation>Rebobinar a prévia</translation>
    </message>
    <message>
        <source>Back a tick</source>
        <translation>Voltar um tick</translation>
    </message>
    <message>
        <source>Play or pause the preview</source>
        <translation>Tocar ou pausar a prévia</translation>
    </message>
    <message>
        <source>Forward a tick</source>
        <translation>Avançar um tick</translation>
    </message>
    <message>
        <source>Loop a range</source>
        <translation>Repetir um trecho</translation>
    </message>
    <message>
        <source>Loops five seconds from the playhead. Drag on the ruler with Shift to mark any range.</source>
        <translation>Repete cinco segundos a partir do cursor. Arraste na régua com Shift para marcar qualquer trecho.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Where the playhead is. There are 60 ticks in a second.</source>
        <translation>Onde está o cursor. Um segundo tem 60 ticks.</translation>
    </message>
    <message>
        <source>of</source>
        <translation>de</translation>
    </message>
    <message>
        <source>How many ticks the timeline spans</source>
        <translation>Quantos ticks a linha do tempo abrange</translation>
    </message>
</context>
<context>
    <name>gloam::TuneDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, as set by %2</source>
        <translation>%1, definido por %2</translation>
    </message>
    <message>
        <source>%1 cannot be below %2.</source>
        <translation>%1 não pode ser menor que %2.</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 deve ser um número.</translation>
    </message>
    <message>
        <source>%1, rated %2</source>
        <translation>%1, nota %2</translation>
    </message>
    <message>
        <source>Whole level</source>
        <translation>Fase inteira</translation>
    </message>
    <message>
        <source>The lowest value</source>
        <translation>O menor valor</translation>
    </message>
    <message>
        <source>The highest value</source>
        <translation>O maior valor</translation>
    </message>
    <message>
        <source>Whole numbers</source>
        <translation>Números inteiros</translation>
    </message>
    <message>
        <source>Tune to target</source>
        <translation>Ajustar à meta</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Avaliar</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parâmetro</translation>
    </message>
    <message>
        <source>Try from</source>
        <translation>Tentar de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Agora</translation>
    </message>
    <message>
        <source>Target rating</source>
        <translation>Nota desejada</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encontrado</translation>
    </message>
    <message>
        <source>The target for %1</source>
        <translation>A meta para %1</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Use the nearest</source>
        <translation>Usar os mais próximos</translation>
    </message>
    <message>
        <source>A rating of 0 is no danger, and each 1 more is about twice as much.</source>
        <translation>Nota 0 é perigo nenhum, e cada ponto a mais é cerca do dobro.</translation>
    </message>
    <message>
        <source>Trying values on %1…</source>
        <translation>Tentando valores no %1…</translation>
    </message>
    <message>
        <source>No value reaches %1 on %2. The nearest is %3, rated %4.</source>
        <translation>Nenhum valor chega a %1 no %2. O mais próximo é %3, com nota %4.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nada foi alterado.</translation>
    </message>
    <message>
        <source>“%1” is now %2. Undo brings back what it was.</source>
        <translation>“%1” agora é %2. Desfazer traz de volta o valor anterior.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>No pattern here has a parameter to tune. Give it one in the Patterns panel.</source>
        <translation>Nenhum padrão aqui tem parâmetro para ajustar. Crie um no painel Padrões.</translation>
    </message>
</context>
<context>
    <name>gloam::VerdictTable</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredito</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Folga</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>Projéteis</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>The narrowest miss along the route</source>
        <translation>A passagem mais apertada da rota</translation>
    </message>
    <message>
        <source>The most bullets at once along the route</source>
        <translation>O máximo de projéteis simultâneos na rota</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Superável</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Impossível</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Incerto</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>The level has changed since.</source>
        <translation>A fase mudou desde então.</translation>
    </message>
</context>
<context>
    <name>gloam::Workspace</name>
    <message>
        <source>Presets</source>
        <translation>Prontos</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Camadas</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspetor</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Inimigos</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Padrões</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Problemas (%L1)</translation>
    </message>
    <message>
        <source>Show this panel and go to it</source>
        <translation>Mostra este painel e vai até ele</translation>
    </message>
    <message>
        <source>&amp;Find objects</source>
        <translation>&amp;Buscar objetos</translation>
    </message>
    <message>
        <source>Search the outline</source>
        <translation>Pesquisa na lista</translation>
    </message>
    <message>
        <source>Save as prefa&amp;b</source>
        <translation>Salvar como &amp;modelo</translation>
    </message>
    <message>
        <source>Keep the selection, to place it in any level</source>
        <translation>Guarda a seleção, para usá-la em qualquer fase</translation>
    </message>
    <message>
        <source>&amp;Level settings</source>
        <translation>A&amp;justes da fase</translation>
    </message>
    <message>
        <source>Size, ambient light, backdrop, goal and rules</source>
        <translation>Tamanho, luz ambiente, fundo, objetivo e regras</translation>
    </message>
    <message>
        <source>Generate a &amp;maze…</source>
        <translation>Gerar um &amp;labirinto…</translation>
    </message>
    <message>
        <source>Fill the arena, or a region, with a maze</source>
        <translation>Preenche a arena, ou uma região, com um labirinto</translation>
    </message>
    <message>
        <source>&amp;Arrange panels</source>
        <translation>&amp;Organizar painéis</translation>
    </message>
    <message>
        <source>Give each panel a title bar, by which to move or close it</source>
        <translation>Dá a cada painel uma barra de título, para movê-lo ou fechá-lo</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>&amp;Restaurar o layout</translation>
    </message>
    <message>
        <source>Put every panel back in its first place</source>
        <translation>Devolve cada painel ao seu lugar inicial</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Recursos</translation>
    </message>
</context>
</TS>
