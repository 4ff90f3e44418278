package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASmallHeapGrowsToTheFloorAndALargeOneOnlyDoubles(t *testing.T) {
	assert.Equal(t, 2400, growthPercent(0))
	assert.Equal(t, 300, growthPercent(25<<20))
	assert.Equal(t, 100, growthPercent(200<<20))
}
