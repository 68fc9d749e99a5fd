// Selects objects, and drags them and their handles.
#pragma once

#include "editor/tools/gestures/tool.h"
#include "editor/tools/workbench/handle_items.h"
#include "editor/tools/workbench/running_drag.h"

namespace gloam {

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    explicit SelectTool(Workbench& bench);

    QString hint() const override;
    Qt::CursorShape cursor() const override;
    List<MenuEntry> menuEntriesAt(Vec2 place) override;
    void setActive(bool isActive) override;

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void rest() override;
    void leave() override;
    void paint(Overlay& overlay) const override;
    bool isBusy() const override { return m_press.has_value(); }
    void reset() override;

    /// Moves the current handle if it is a place, or else the selection. Nudges in a row are one undo step.
    void nudge(Vec2 by, Qt::KeyboardModifiers modifiers);
    /// Returns whether there was a current handle.
    bool deleteCurrentHandle();

private:
    struct Press {
        Pointer pointer;
        std::optional<Handle> handle;
        List<Id> stack;           // the objects under it
        Id grabbed = noId;        // the one of them that a drag moves
        bool wasSelected = false; // that one, before the press
    };

    /// Nudges in a row act as one drag, so that a wall makes no joints with those that it passes.
    struct Nudges {
        Drag drag;
        Level before;
        Vec2 at; // where the anchor has got to
        bool keepsJoints = true;
    };

    void updateHandles();
    const Handle* handleAt(Vec2 place) const;
    const Handle* currentHandle() const;
    std::optional<Edge> edgeAt(Vec2 place) const;
    void insertVertex(const Edge& edge, Vec2 place);
    bool isGround(Id id) const;
    bool startsBox(const Press& press) const;
    Drag dragOf(const Press& press) const;
    void startDrag(const Press& press);
    void click(const Press& press);
    std::optional<ShownWire> wireOver(const List<Id>& stack, Vec2 place) const;
    const Handle* hoveredHandle() const;
    void selectBox(const Box& box, Qt::KeyboardModifiers modifiers);

    QObject m_listener;
    HandleItems m_items;
    List<Handle> m_handles;
    bool m_isActive = false;
    std::optional<HandleKey> m_current; // of the handle that was clicked last, which the keys act on
    Id m_hovered = noId;
    std::optional<Vec2> m_pointer;

    std::optional<Press> m_press;
    std::optional<Box> m_box;
    std::optional<RunningDrag> m_drag;
    std::optional<WireDrag> m_wire;
    std::optional<Nudges> m_nudges;
};

} // namespace gloam
