// Lists the places where one sprite or sound is used.
#pragma once

#include "core/authoring/checks/asset_uses.h"
#include "editor/ui/long_list.h"

#include <QAbstractListModel>

namespace gloam {

class Document;

/// A texture may have 100,000 wearers, so a row's text is made only when it shows.
class UseList : public LongList {
    Q_OBJECT

public:
    explicit UseList(const Document& document);

    void display(const List<AssetUse>& uses);

Q_SIGNALS:
    /// By a click, or by Enter.
    void chosen(const gloam::AssetUse& use);

private:
    class Model;

    Model* m_model;
};

} // namespace gloam
