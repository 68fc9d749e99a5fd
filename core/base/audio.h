// A sound file embedded in a level, as its bytes. The game's host decodes it.
#pragma once

#include <memory>
#include <string>

namespace gloam {

/// All with the same bytes share them, however they were made. Safe to use from several threads.
class Audio {
public:
    Audio() = default;
    /// Looks only at how the file begins. Throws an Error if it is no WAV, Ogg or MP3, or is over the limit; empty
    /// bytes are no audio.
    explicit Audio(std::string bytes);

    /// Whether `file` begins as one of those formats does.
    static bool recognises(std::string_view file);

    bool isNull() const { return !m_data; }
    std::string_view bytes() const;
    /// As in its media type: "wav", "ogg" or "mpeg".
    std::string format() const;

    /// The order is good for sets and maps, and differs from run to run.
    friend auto operator<=>(const Audio&, const Audio&) = default;

private:
    struct Data;

    std::shared_ptr<Data> m_data;
};

} // namespace gloam
