// Sound on Web Audio.
#pragma once

#include "app/game/host/sound.h"

#include <map>

namespace gloam {

/// It outlives its clips.
class WebSpeaker : public host::Speaker {
public:
    std::unique_ptr<host::Clip> decode(const Audio& audio, OnDecoded onDecoded) override;
    void playEffect(const host::Clip& clip, double gain) override;
    void playMusic(const host::Clip& clip, double gain, double loopFrom, double fade) override;
    void stopMusic(double fade) override;
    void setMusicVolume(double gain) override;

    void finishDecoding(int clip, bool isPlayable);

private:
    struct WebClip;

    std::map<int, OnDecoded> m_decoding; // by clip
    int m_lastClip = 0;
};

} // namespace gloam
