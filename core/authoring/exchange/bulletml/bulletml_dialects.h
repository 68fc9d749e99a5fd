// Finds what ports of BulletML have added to it, or read in a way of their own.
#pragma once

#include "core/authoring/exchange/common/xml_tree.h"

namespace gloam::bulletml {

/// Lists each element and attribute that the import passes over, wherever it stands.
Warnings warningsOfDialect(const XmlElement& root);

} // namespace gloam::bulletml
