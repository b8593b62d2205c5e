#include "lessons/lab/report/report.hpp"
