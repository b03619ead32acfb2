"""What a site can be drawn as. Each public function in these modules is one subject."""
