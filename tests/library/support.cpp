#include "tests/library/support.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <stdexcept>

namespace gloam::test {

std::map<std::string, void (*)()>& allTests()
{
    static std::map<std::string, void (*)()> all;
    return all;
}

void fail(const std::string& what, const char* file, int line)
{
    throw std::logic_error(std::string(file) + ':' + std::to_string(line) + ": " + what +
                           "\n  gloam_error(): " + gloam_error());
}

std::string bytesOf(const std::string& path)
{
    std::ifstream file(GLOAM_SOURCE_DIR "/" + path, std::ios::binary);
    CHECK(file.is_open());
    return {std::istreambuf_iterator<char>(file), {}};
}

std::vector<std::string> pathsIn(const std::string& folder)
{
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::directory_iterator(GLOAM_SOURCE_DIR "/" + folder))
        paths.push_back(folder + '/' + entry.path().filename().string());
    CHECK(!paths.empty());
    std::ranges::sort(paths);
    return paths;
}

std::string patternWith(const std::string& steps)
{
    std::string text = "{'format': 'gloam-pattern', 'version': 2, 'main': 'p',\n"
                       "'patterns': {'p': {'params': {'n': 3}, 'steps': [" +
                       steps + "]}}}";
    std::ranges::replace(text, '\'', '"');
    return text;
}

FileHandle load(const std::string& bytes)
{
    FileHandle file(gloam_load(bytes.data(), bytes.size()));
    CHECK(file);
    return file;
}

WorldHandle ownWorldOf(const FileHandle& file, std::uint64_t seed)
{
    const GloamFile* const only = file.get();
    WorldHandle world(gloam_create_world(&only, 1, 400, 400, GLOAM_NORMAL, seed));
    CHECK(world);
    return world;
}

WorldHandle started(const FileHandle& file, std::uint64_t seed)
{
    WorldHandle world = ownWorldOf(file, seed);
    CHECK(gloam_start(world.get(), GLOAM_HOSTILE, gloam_describe(file.get())->main_pattern, 100, 200, 0, nullptr, 0));
    return world;
}

void stepFor(GloamWorld* world, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        CHECK(gloam_step(world));
}

} // namespace gloam::test
