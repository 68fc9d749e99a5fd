// A script as plain text, to read and to edit. A pattern comes back from its text unchanged. See docs/script-text.md.
#pragma once

#include "core/base/error.h"
#include "core/pattern/pattern.h"

#include <set>

namespace gloam {

/// Lines count from 1.
class ScriptError : public Error {
public:
    ScriptError(const std::string& cause, int line);
    int line() const { return m_line; }

private:
    int m_line;
};

/// What a script's text is read against.
struct ScriptContext {
    bool isForEnemy = false;    // it is a phase, which has only steps
    std::set<Picture> pictures; // that the text may refer to
};

/// Where a step stands in the text.
struct StepLines {
    int first = 0; // of the comment above it
    int head = 0;
    int last = 0; // of its block
};

/// What a text means, and where it says so.
struct ParsedScript {
    Pattern pattern;
    List<StepLines> steps;  // in the order of forEachStep()
    Dictionary<int> lineOf; // by the place that an Error would give, such as "steps[2].speed"
};

std::string scriptToText(const Pattern& pattern);

/// Judges only the syntax. Throws a ScriptError.
ParsedScript scriptFromText(std::string_view text, const ScriptContext& context = {});

/// Throws a ScriptError if it does not validate or compile.
void checkScript(const ParsedScript& script, const ScriptContext& context = {});

} // namespace gloam
