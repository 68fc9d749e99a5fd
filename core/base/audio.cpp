#include "core/base/audio.h"

#include "core/base/error.h"
#include "core/base/interned.h"
#include "core/base/limits.h"

namespace gloam {
namespace {

/// An MPEG audio frame begins with eleven set bits, a version, and 01 for layer III.
bool beginsWithMp3Frame(std::string_view file)
{
    return file.size() > 1 && std::uint8_t(file[0]) == 0xff && (std::uint8_t(file[1]) & 0xe6) == 0xe2;
}

/// Empty if it is none of them.
std::string audioFormatOf(std::string_view file)
{
    if (file.starts_with("RIFF") && file.size() > 8 && file.substr(8).starts_with("WAVE"))
        return "wav";
    if (file.starts_with("OggS"))
        return "ogg";
    return file.starts_with("ID3") || beginsWithMp3Frame(file) ? "mpeg" : "";
}

} // namespace

struct Audio::Data {
    explicit Data(std::string file) : bytes(std::move(file))
    {
        if (!recognises(bytes))
            throw Error(translate("Audio", "this is not a sound in WAV, Ogg or MP3"));
        if (std::ssize(bytes) > limits::soundBytes)
            throw Error(
                translate("Audio", "the sound is larger than the limit of %1 MiB").arg(limits::soundBytes >> 20));
    }

    std::string bytes;
};

Audio::Audio(std::string bytes) : m_data(bytes.empty() ? nullptr : InternPool<Data>::intern(std::move(bytes))) {}

bool Audio::recognises(std::string_view file)
{
    return !audioFormatOf(file).empty();
}

std::string_view Audio::bytes() const
{
    return m_data ? m_data->bytes : std::string_view();
}

std::string Audio::format() const
{
    return audioFormatOf(bytes());
}

} // namespace gloam
