// What the tests of gloam.h share. They use no Qt, so that they run wherever the library does.
#pragma once

#include "core/api/gloam.h"

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace gloam::test {

std::map<std::string, void (*)()>& allTests();
/// Throws, with the thread's gloam_error().
[[noreturn]] void fail(const std::string& what, const char* file, int line);

struct Free {
    void operator()(const GloamFile* file) const { gloam_unload(file); }
    void operator()(GloamWorld* world) const { gloam_destroy(world); }
};
using FileHandle = std::unique_ptr<const GloamFile, Free>;
using WorldHandle = std::unique_ptr<GloamWorld, Free>;

/// `path` is from the root of the source tree.
std::string bytesOf(const std::string& path);
/// The paths of the files in `folder`, in order.
std::vector<std::string> pathsIn(const std::string& folder);

/// A pattern file whose one pattern, "p", has these steps and a parameter "n" of 3. Apostrophes stand for quotation
/// marks.
std::string patternWith(const std::string& steps);
FileHandle load(const std::string& bytes);
/// Of 400 by 400.
WorldHandle ownWorldOf(const FileHandle& file, std::uint64_t seed = 1);
/// The same, with the main pattern started at (100, 200).
WorldHandle started(const FileHandle& file, std::uint64_t seed = 1);
void stepFor(GloamWorld* world, int ticks);

/// The array that `read` gives for these arguments.
template <class Read, class... Arguments> auto arrayOf(Read read, Arguments... arguments)
{
    std::int32_t count = 0;
    const auto* items = read(arguments..., &count);
    return std::span(items, std::size_t(count));
}

/// Loads `bytes`, plays it, and makes calls that they seed, sound and unsound. Throws at a fault in the library.
void exercise(const std::string& bytes);

} // namespace gloam::test

#define CHECK(condition) ((condition) ? void() : ::gloam::test::fail(#condition, __FILE__, __LINE__))

/// The call must fail, with `part` in its message.
#define CHECK_REFUSED(call, part) CHECK(!(call) && std::string(gloam_error()).find(part) != std::string::npos)

#define TEST(name)                                                                                                     \
    void name();                                                                                                       \
    const bool added##name = ::gloam::test::allTests().emplace(#name, name).second;                                    \
    void name()
