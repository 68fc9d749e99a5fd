#include "core/authoring/audio/containers.h"

#include "core/base/limits.h"

#include <array>
#include <cstdint>
#include <set>
#include <span>
#include <vector>

namespace gloam {
namespace {

std::uint32_t littleEndianAt(std::string_view bytes, std::size_t offset)
{
    std::uint32_t number = 0;
    for (std::size_t byte = 0; byte < 4; ++byte)
        number |= std::uint32_t{std::uint8_t(bytes.at(offset + byte))} << (8 * byte);
    return number;
}

void putLittleEndian(std::span<char> bytes, std::size_t offset, std::uint32_t number)
{
    for (std::size_t byte = 0; byte < 4; ++byte)
        bytes[offset + byte] = char(number >> (8 * byte));
}

/// As in RFC 3533: a header, whose last byte counts the segments, then a byte for the size of each, and then those.
struct OggPage {
    static constexpr std::size_t checksumOffset = 22;
    static constexpr std::size_t headerBytes = 27;
    static constexpr std::size_t vorbisRateOffset = 40; // in a page that begins a Vorbis stream

    std::size_t start;
    std::size_t size; // as it says, which may be more than the file has

    bool beginsVorbis(std::string_view file) const
    {
        const std::string_view page = file.substr(start, size);
        return page.size() >= vorbisRateOffset + 4 && page.substr(headerBytes + 1).starts_with("\1vorbis");
    }
};

std::vector<OggPage> pagesOf(std::string_view file)
{
    std::vector<OggPage> pages;
    for (std::size_t start = 0; start < file.size() && file.substr(start).starts_with("OggS");) {
        const std::string_view rest = file.substr(start);
        std::size_t size = OggPage::headerBytes;
        if (rest.size() >= size) {
            const std::size_t segments = std::uint8_t(rest[size - 1]);
            for (const char segmentBytes : rest.substr(OggPage::headerBytes, segments))
                size += std::uint8_t(segmentBytes);
            size += segments;
        }
        pages.push_back({start, size});
        start += size;
    }
    return pages;
}

/// Ogg's CRC is not zlib's: it takes the high bit first, and inverts nothing.
std::uint32_t oggChecksumOf(std::span<const char> page)
{
    constexpr std::uint32_t polynomial = 0x04c11db7;
    std::uint32_t sum = 0;
    for (const char byte : page) {
        sum ^= std::uint32_t{std::uint8_t(byte)} << 24;
        for (int bit = 0; bit < 8; ++bit)
            sum = (sum << 1) ^ ((sum >> 31) * polynomial);
    }
    return sum;
}

struct Mp3Frame {
    std::size_t bytes;
    double seconds;
    int rate;
};

/// As in ISO 11172-3 and 13818-3. Empty unless `file` begins with the header of a frame that states its bit rate.
std::optional<Mp3Frame> mp3FrameAt(std::string_view file)
{
    constexpr std::array mpeg1Kilobits{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0};
    constexpr std::array mpeg2Kilobits{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0};
    constexpr std::array mpeg1Rates{44'100, 48'000, 32'000, 0};
    constexpr std::array rateDivisors{4, 0, 2, 1}; // of MPEG 2.5, none, 2 and 1
    if (file.size() < 4 || !file.starts_with('\xff') || !Audio::recognises(file))
        return {};
    const int divisor = rateDivisors[std::uint8_t(file[1]) >> 3 & 3];
    const int rates = std::uint8_t(file[2]);
    const int kilobits = (divisor == 1 ? mpeg1Kilobits : mpeg2Kilobits)[rates >> 4];
    const int rate = divisor == 0 ? 0 : mpeg1Rates[rates >> 2 & 3] / divisor;
    if (kilobits == 0 || rate == 0)
        return {};
    const int samples = divisor == 1 ? 1152 : 576;
    const int bytes = samples / 8 * kilobits * 1000 / rate + (rates >> 1 & 1); // with one of padding
    return Mp3Frame{std::size_t(bytes), double(samples) / rate, rate};
}

} // namespace

bool isCutShort(const Audio& audio)
{
    const std::string_view file = audio.bytes();
    if (audio.format() == "wav") {
        // A program that writes to a pipe cannot know the size, and gives a huge one. Some count the first 8 bytes too.
        const std::uint32_t declared = littleEndianAt(file, 4);
        return declared > file.size() && declared <= limits::soundBytes;
    }
    const std::vector<OggPage> pages = pagesOf(file);
    return !pages.empty() && pages.back().start + pages.back().size > file.size();
}

/// A tag's header ends with the size of the rest, in four bytes of seven bits. Padding may follow it.
std::string_view withoutId3Tags(std::string_view file)
{
    constexpr std::size_t headerBytes = 10;
    if (!file.starts_with("ID3"))
        return file;
    while (file.starts_with("ID3") && file.size() >= headerBytes) {
        std::size_t size = 0;
        for (const char byte : file.substr(headerBytes - 4, 4))
            size = size << 7 | (byte & 0x7f);
        file.remove_prefix(std::min(headerBytes + size, file.size()));
    }
    while (!file.empty() && !(file.starts_with('\xff') && Audio::recognises(file)))
        file.remove_prefix(1);
    return file;
}

double secondsOfMp3(std::string_view file)
{
    double seconds = 0;
    while (!file.empty()) {
        const Mp3Frame frame = mp3FrameAt(file).value_or(Mp3Frame{.bytes = 1, .seconds = 0});
        seconds += frame.seconds;
        file.remove_prefix(std::min(frame.bytes, file.size()));
    }
    return seconds;
}

/// The first frame of a tagged file is silent, and holds a Xing header followed by LAME's.
Mp3Silence silenceOfMp3(std::string_view file)
{
    constexpr std::size_t lastPlaceOfHeader = 38;
    constexpr std::array optionalFieldBytes{4, 4, 100, 4};
    constexpr int decoderDelay = 529;
    const std::optional<Mp3Frame> frame = mp3FrameAt(file);
    const std::string_view start = file.substr(0, lastPlaceOfHeader + 4);
    const std::size_t header = std::min(start.find("Xing"), start.find("Info"));
    if (!frame || header == std::string_view::npos)
        return {};
    const auto byteAt = [&](std::size_t at) { return at < std::min(frame->bytes, file.size()) ? file[at] & 0xff : 0; };
    std::size_t lame = header + 8;
    for (std::size_t field = 0; field < optionalFieldBytes.size(); ++field)
        lame += std::size_t(byteAt(header + 7) >> field & 1) * optionalFieldBytes[field];
    const int delay = byteAt(lame + 21) << 4 | byteAt(lame + 22) >> 4;
    const int padding = (byteAt(lame + 22) & 0xf) << 8 | byteAt(lame + 23);
    return {frame->seconds + double(delay + decoderDelay) / frame->rate,
            double(std::max(padding - decoderDelay, 0)) / frame->rate};
}

std::optional<int> rateOfVorbis(std::string_view file)
{
    std::set<int> rates;
    for (const OggPage& page : pagesOf(file)) {
        if (page.beginsVorbis(file))
            rates.insert(int(littleEndianAt(file, page.start + OggPage::vorbisRateOffset)));
    }
    return rates.size() == 1 ? std::optional(*rates.begin()) : std::nullopt;
}

std::string relabelledVorbis(std::string_view file, int rate)
{
    std::string changed(file);
    for (const OggPage& page : pagesOf(file)) {
        if (!page.beginsVorbis(file))
            continue;
        const std::span bytes = std::span(changed).subspan(page.start, file.substr(page.start, page.size).size());
        putLittleEndian(bytes, OggPage::vorbisRateOffset, rate);
        putLittleEndian(bytes, OggPage::checksumOffset, 0);
        putLittleEndian(bytes, OggPage::checksumOffset, oggChecksumOf(bytes));
    }
    return changed;
}

} // namespace gloam
