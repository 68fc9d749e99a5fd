// What is done with an input of each kind, by the fuzzers and by the test that replays their corpus.
#pragma once

#include <string>

namespace gloam::test {

/// `target` is the name of a folder in tests/fuzz/corpus. Returns false if the input is refused with an Error, which is
/// no fault. Throws std::logic_error if the input loads and then does not come back the same from being saved.
bool exercise(const std::string& target, const std::string& input);

} // namespace gloam::test
