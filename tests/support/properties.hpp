#pragma once

#include <gtest/gtest.h>

// Debian offers RapidCheck only as a library for Linux, so the Windows build leaves the property tests out.
#ifndef _WIN32
#define LOFTWIRE_HAS_RAPIDCHECK
#include <rapidcheck/gtest.h>
#endif
