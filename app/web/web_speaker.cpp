#include "app/web/web_speaker.h"

#include "app/web/script.h"
#include "core/base/translate.h"

namespace gloam {

struct WebSpeaker::WebClip : host::Clip {
    WebClip(WebSpeaker& speaker, int id) : speaker(speaker), id(id) {}
    WebClip(const WebClip&) = delete;
    ~WebClip() override
    {
        speaker.m_decoding.erase(id);
        js::dropClip(id);
    }

    WebSpeaker& speaker;
    int id;
};

std::unique_ptr<host::Clip> WebSpeaker::decode(const Audio& audio, OnDecoded onDecoded)
{
    auto clip = std::make_unique<WebClip>(*this, ++m_lastClip);
    m_decoding[clip->id] = std::move(onDecoded);
    js::decodeClip(clip->id, audio.bytes());
    return clip;
}

void WebSpeaker::finishDecoding(int clip, bool isPlayable)
{
    if (const auto waiting = m_decoding.extract(clip))
        waiting.mapped()(isPlayable ? std::string() : translate("Page", "this browser cannot decode it"));
}

void WebSpeaker::playEffect(const host::Clip& clip, double gain)
{
    js::playEffect(static_cast<const WebClip&>(clip).id, gain);
}

void WebSpeaker::playMusic(const host::Clip& clip, double gain, double loopFrom, double fade)
{
    js::playMusic(static_cast<const WebClip&>(clip).id, gain, loopFrom, fade);
}

void WebSpeaker::stopMusic(double fade)
{
    js::stopMusic(fade);
}

void WebSpeaker::setMusicVolume(double gain)
{
    js::setMusicVolume(gain);
}

} // namespace gloam
