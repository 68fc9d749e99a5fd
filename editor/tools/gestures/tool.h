// What every tool is. A gesture shows in the level as a draft, and becomes one undo step when it ends.
#pragma once

#include "editor/tools/workbench/wire_edits.h"
#include "editor/tools/workbench/workbench.h"

namespace gloam {

class OptionsRow;

/// Any of its functions may throw an Error, which cancels the gesture and is shown to the user.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(Workbench& bench) : m_bench(bench) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    /// What to do next, for the status bar.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    virtual void addOptions(OptionsRow&) {}
    /// What the context menu offers for the very place that was clicked.
    virtual List<MenuEntry> menuEntriesAt(Vec2) { return {}; }
    /// The tool has become the current one, or has stopped being it.
    virtual void setActive(bool) {}

    virtual void press(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer&) {}
    /// The pointer has stood still for a moment, which leaves time for slow work.
    virtual void rest() {}
    /// The pointer is elsewhere, so nothing is to be shown under it.
    virtual void leave() { m_snap.reset(); }
    virtual void paint(Overlay& overlay) const;

    /// Whether it is in the middle of a gesture.
    virtual bool isBusy() const = 0;
    /// Forgets the gesture. Its draft is gone already.
    virtual void reset() = 0;
    /// Esc.
    void cancel();
    /// Enter, or another tool being chosen: keeps what is worth keeping.
    virtual void finish() { cancel(); }
    /// Backspace or undo.
    virtual void stepBack() { cancel(); }
    /// Whether a tool that was borrowed for one job has done it.
    virtual bool isSpent() const { return false; }

protected:
    /// Snaps, and shows what caught.
    Vec2 snap(const Pointer& pointer, const SnapRules& rules = {});

    Workbench& m_bench;
    std::optional<Snap> m_snap;
};

} // namespace gloam
