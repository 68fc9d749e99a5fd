// Effects and music on Web Audio. A browser lets a page be heard only once it has had input.
const clips = new Map(); // by id: the decoded `buffer`, and the `effect` that last played it
let speaker = null;      // from the first input on: its `context`, and the nodes that `effects` and `music` go to
let music = null;        // what is playing, or will from the first input on
let musicVolume = 1;

function openSpeaker() {
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, {threshold: -2, knee: 0, ratio: 20, attack: 0.001, release: 0.1});
    const undoMakeUpGain = new GainNode(context, {gain: 0.877}); // which a compressor adds by itself
    const music = new GainNode(context, {gain: musicVolume});
    music.connect(limiter).connect(undoMakeUpGain).connect(context.destination);
    return {context, effects: limiter, music};
}

function startSound() {
    if (!speaker) {
        speaker = openSpeaker();
        if (music)
            startMusic();
    }
    if (speaker.context.state !== "running")
        speaker.context.resume();
}

function followVisibilityWithSound() {
    if (document.hidden)
        speaker?.context.suspend();
    else
        speaker?.context.resume();
}

function startVoice(options, gain, destination) {
    const source = new AudioBufferSourceNode(speaker.context, options);
    const level = new GainNode(speaker.context, {gain});
    source.connect(level).connect(destination);
    source.start();
    return {source, gain: level.gain};
}

/// Evenly, from wherever it is now.
function slide(parameter, to, seconds) {
    const now = speaker.context.currentTime;
    const from = parameter.value;
    parameter.cancelScheduledValues(now).setValueAtTime(from, now).linearRampToValueAtTime(to, now + seconds);
}

function endVoice(voice, fade) {
    if (!voice)
        return;
    slide(voice.gain, 0, fade);
    voice.source.stop(speaker.context.currentTime + fade);
}

function startMusic() {
    const {buffer, gain, loopFrom, fade} = music;
    const loopStart = loopFrom < buffer.duration ? loopFrom : 0;
    music.voice = startVoice({buffer, loop: true, loopStart, loopEnd: buffer.duration}, 0, speaker.music);
    slide(music.voice.gain, gain, fade);
}

function stopMusic(fade) {
    endVoice(music?.voice, fade);
    music = null;
}

function resetSound() {
    stopMusic(0);
    clips.clear();
}

Object.assign(imports, {
    decodeClip(id, file) {
        const clip = {};
        clips.set(id, clip);
        const finish = buffer => {
            clip.buffer = buffer;
            if (clips.get(id) === clip)
                call("finishDecoding", id, Boolean(buffer));
        };
        const decoder = new OfflineAudioContext(1, 1, 48000); // which needs no input first
        decoder.decodeAudioData(bytesAt(file).slice().buffer).then(finish, () => finish(null));
    },
    dropClip: id => clips.delete(id),
    playEffect(id, gain) {
        if (speaker?.context.state !== "running")
            return; // it would be heard late
        const clip = clips.get(id);
        const secondsAgainstClick = 0.004;
        endVoice(clip.effect, secondsAgainstClick);
        clip.effect = startVoice({buffer: clip.buffer}, gain, speaker.effects);
    },
    playMusic(id, gain, loopFrom, fade) {
        stopMusic(fade);
        music = {buffer: clips.get(id).buffer, gain, loopFrom, fade};
        if (speaker)
            startMusic();
    },
    stopMusic,
    setMusicVolume(gain) {
        musicVolume = gain;
        if (speaker)
            slide(speaker.music.gain, gain, 0.1);
    },
});
