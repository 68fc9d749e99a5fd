// How the simulated players of each skill fared in one part of a level.
#pragma once

#include "editor/panels/rating/level_ratings.h"

#include <QTreeWidget>

namespace gloam {

/// A row for each skill, and one for them all.
class SkillTable : public QTreeWidget {
    Q_OBJECT

public:
    SkillTable();

    void display(const Appraisal& appraisal, bool isCurrent);
};

} // namespace gloam
